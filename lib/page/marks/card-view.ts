import type { FoundWord, MarkerSetup, Meaning } from '@/lib/core/marks/marker-requests';
import { element } from './overlay';

const ICONS = {
  listen:
    'M2 6h2.5L8 3v10l-3.500-3H2zM10.500 5.500a3.500 3.500 0 0 1 0 5M12.500 3.500a6.300 6.300 0 0 1 0 9',
  close: 'M4 4l8 8M12 4l-8 8',
};

export interface Choice {
  label: string;
  isPrimary?: boolean;
  isQuiet?: boolean;
  choose: () => void;
}

/** What the card says under its word. */
export interface CardContent {
  meaning?: Meaning | null;
  question?: string;
  waiting?: string;
  state?: string;
  problem?: string;
  choices?: Choice[];
}

export interface CardView {
  card: HTMLElement;
  fill(content: CardContent): void;
  /** Says why a word could not be heard. */
  remark(text: string): void;
}

function button({ label, isPrimary, isQuiet, choose }: Choice): HTMLElement {
  const made = element(
    'button',
    { type: 'button', class: isPrimary ? 'primary' : isQuiet ? 'quiet' : '' },
    label,
  );
  // The second click of a double click would answer with whatever button has taken this one's place.
  made.addEventListener('click', ({ detail }) => detail < 2 && choose());
  return made;
}

function iconButton(icon: keyof typeof ICONS, label: string, choose: () => void): HTMLElement {
  const svg = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  const path = svg.appendChild(document.createElementNS(svg.namespaceURI, 'path'));
  svg.setAttribute('viewBox', '0 0 16 16');
  path.setAttribute('d', ICONS[icon]);
  const made = Object.assign(button({ label, choose }), { title: label, ariaLabel: label });
  made.replaceChildren(svg);
  return made;
}

export function createCardView(
  { texts, learning, explanationLanguage, interface: own }: MarkerSetup,
  { word, mistake, mistakeSentence }: FoundWord,
  on: { listen: () => void; close: () => void },
): CardView {
  const line = (kind: string, ...text: (Node | string)[]): HTMLElement =>
    element('p', { class: kind }, ...text);
  const explained = (text: string): HTMLElement =>
    element('bdi', { lang: explanationLanguage }, text);
  const head = element(
    'div',
    { class: 'head' },
    element('bdi', { class: 'word', ...learning }, word),
    iconButton('listen', texts.listen, on.listen),
    iconButton('close', texts.close, on.close),
  );
  const [body, actions] = [element('div', { role: 'status' }), element('div', {})];
  const aside = element('p', { class: 'muted', role: 'alert' });
  const card = element(
    'div',
    { class: 'card', role: 'dialog', 'aria-label': `${texts.card}: ${word}`, ...own },
    body,
    aside,
    actions,
    // Last for the keyboard, though drawn first.
    head,
  );

  function meaningLines({ lemma, meaning, note, remark, hasFailed }: Meaning): HTMLElement[] {
    const entry = [
      lemma !== word && element('bdi', learning, lemma),
      note !== '' && explained(note),
    ]
      .filter((part) => part !== false)
      .flatMap((part, position) => (position > 0 ? [' · ', part] : [part]));
    return [
      // The meaning is the entry's, so that comes first: "stehe" alone is not "get up".
      line('', ...entry),
      line('meaning', meaning && explained(meaning)),
      line(hasFailed ? 'problem' : 'muted', remark),
    ];
  }

  return {
    card,
    fill({ meaning, question = '', waiting = '', state = '', problem = '', choices = [] }) {
      const hadFocus = actions.matches(':focus-within') || card.matches(':focus');
      body.replaceChildren(
        ...(meaning ? meaningLines(meaning) : []),
        line('', question),
        line('muted', waiting),
        line('state', state),
        ...(mistake && !question
          ? [line('muted', mistake), line('muted', element('bdi', learning, mistakeSentence))]
          : []),
        line('problem', problem),
      );
      const buttons = choices.map(button);
      actions.className = buttons.length > 0 ? 'actions' : '';
      actions.replaceChildren(...buttons);
      // A grade must not be given by a key that was pressed twice.
      if (hadFocus) ((choices[0]?.isPrimary && buttons[0]) || card).focus({ preventScroll: true });
    },
    remark: (text) => aside.replaceChildren(text),
  };
}

/** Under its word, or above it where there is no room. */
export function placeCard(card: HTMLElement, word: DOMRect): void {
  const [gap, { clientWidth }] = [8, document.documentElement];
  const { offsetWidth: width, offsetHeight: height } = card;
  const left = Math.min(word.left + word.width / 2 - width / 2, clientWidth - width - gap);
  const fitsBelow = word.bottom + height + 2 * gap <= innerHeight;
  const top = fitsBelow ? word.bottom + gap : Math.max(gap, word.top - height - gap);
  Object.assign(card.style, { left: `${Math.max(gap, left)}px`, top: `${top}px` });
}
