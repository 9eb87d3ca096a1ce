import { MARK } from './copy-marks';
import { lengthOf, namesOf } from './nodes';
import { linesOf } from './plain-text';

const NAME =
  /cookie|consent|gdpr|\bcmp|onetrust|didomi|usercentrics|sp_message|truste|iubenda|privacy/i;
/** A notice speaks of at least two of these, in whatever language the page is in. */
const SUBJECTS = [
  /cookie|çerez|eväste|ciastecz|kakor|informasjonskaps|куки|クッキー|쿠키|คุกกี้|कुकी|עוגיות|کوکی|تعريف الارتباط/i,
  /consent|consens|einwillig|zustimm|toestemming|samty[ck]|zgod|souhlas|согла[сш]|згод|同意|동의|موافق/i,
  /priva[ct]|datenschutz|confidential|vie privée|prywatn|gizlilik|конфиденц|プライバシー|隐私|隱私|개인정보|خصوصي/i,
  /partner|partenaire|parceir|\bsocios\b|tercer[oa]s|third.part|партн[её]р|パートナー/i,
  /personali[sz]|tracking|anal[yií]ti|statisti|estadísti|publici|pubblici|advertis|werbung|anzeigen|experienc|expérienc|esperienz|広告|广告/i,
];
const AGREES =
  /^\P{L}*(ok\b|got it|entendido|de acuerdo|d.accord|verstanden)|acc?ept|accett|aceit|ak[zc]ept|agree|allow|zustimm|einverstanden|akkoord|godk[äe]n|godta|hyväksy|zgadzam|souhlas|kabul|setuju|đồng ý|αποδοχή|прин[яи]|прийн|соглас|同意|接受|동의|ยอมรับ|स्वीकार|موافق|قبول|אישור/iu;
const MAX_LABEL_LENGTH = 40;
const MAX_PLAIN_NOTICE_LENGTH = 2000;
const MAX_BAR_LENGTH = 250;
const MIN_COVERED_LENGTH = 100;
const CONTENT = 'main, article, [role=main]';

function speaksOfConsent(element: Element, label = ''): boolean {
  const text = `${element.textContent.slice(0, 3000)} ${label}`;
  const found = SUBJECTS.map((subject) => subject.test(text));
  return Boolean(found[0] || found[1]) && found.filter(Boolean).length >= (label ? 1 : 2);
}

/** An article may mention cookies, but a notice has little else to say. */
function isAllConsent(element: Element): boolean {
  if (!speaksOfConsent(element)) return false;
  const balance = linesOf(element).reduce(
    (sum, { text }) =>
      sum + text.length * (SUBJECTS.some((subject) => subject.test(text)) ? 1 : -1),
    0,
  );
  return balance > 0;
}

const holdsContent = (element: Element): boolean =>
  element.matches(`body, ${CONTENT}`) || element.querySelector(CONTENT) !== null;

function labelOf(control: Element): string {
  const label = control.getAttribute(MARK.button);
  if (label !== null) return label;
  // A link in a sentence is no button.
  const beside = [control.previousSibling, control.nextSibling];
  const isAlone = !beside.some((node) => node instanceof Text && /\p{L}/u.test(node.data));
  return isAlone ? control.textContent.trim() : '';
}

/** The box around each "Accept" that says what is to be accepted. */
function boxesWithButton(body: Element): Element[] {
  return [...body.querySelectorAll(`[${MARK.button}], a, [role=button], [onclick]`)].flatMap(
    (control) => {
      const label = labelOf(control);
      if (label.length > MAX_LABEL_LENGTH || !AGREES.test(label)) return [];
      for (let box = control.parentElement; box; box = box.parentElement) {
        const length = lengthOf(box);
        if (length > MAX_PLAIN_NOTICE_LENGTH) break;
        if (length < 2 * label.length + 10 || !speaksOfConsent(box, label)) continue;
        const layer = box.closest(`[${MARK.layer}]`);
        return layer && !holdsContent(layer) ? layer : box;
      }
      return [];
    },
  );
}

/** `is-page`: a notice could not be told from the page, which is then likely to be nothing else. */
export type ConsentOutcome = 'none' | 'removed' | 'is-page';

/** Takes consent notices out of a copy. */
export function removeConsent(body: Element): ConsentOutcome {
  const boxes = [...body.querySelectorAll(`[${MARK.block}]`)].filter((box) => {
    const isOver = box.matches(`[${MARK.layer}], dialog, [role$=dialog]`);
    const isNamed = NAME.test(namesOf(box));
    if (!isOver && !isNamed) return false;
    // A page may itself be fixed, or named for the state of its notice: "has-cookie-banner".
    if (holdsContent(box) || box.querySelector('h1'))
      return isOver && lengthOf(body) - lengthOf(box) > MIN_COVERED_LENGTH && isAllConsent(box);
    return isOver ? isNamed || speaksOfConsent(box) : isAllConsent(box);
  });
  for (const box of boxes) box.remove();
  let outcome: ConsentOutcome = boxes.length > 0 ? 'removed' : 'none';

  for (const box of boxesWithButton(body)) {
    const isPage = holdsContent(box) || (!box.hasAttribute(MARK.layer) && box.querySelector('h1'));
    if (isPage && isAllConsent(box)) return 'is-page';
    if (
      isPage ||
      !(box.hasAttribute(MARK.layer) || isAllConsent(box) || lengthOf(box) < MAX_BAR_LENGTH)
    )
      continue;
    box.remove();
    outcome = 'removed';
  }
  return outcome;
}
