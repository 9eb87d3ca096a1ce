import type { FoundWord, MarkerSetup, Meaning } from '@/lib/core/marks/marker-requests';
import { readAloud } from '@/lib/voice/read-aloud';
import { askWorker } from './ask-worker';
import { createCardView, placeCard, type CardContent, type Choice } from './card-view';
import type { Spot } from './clicked-word';
import type { Overlay } from './overlay';
import { boxOf, screensAway } from './passage';

/** The first click of a double click must not send a sentence to the model. */
const SECOND_CLICK_MS = 250;

export interface CardRequest {
  setup: MarkerSetup;
  overlay: Overlay;
  spot: Spot;
  found: FoundWord;
  /** Aborts when the card is to go. */
  signal: AbortSignal;
  close: () => void;
}

/** A word's meaning, sound and Save. A due word asks first, and the answer is its review. */
export function showCard({ setup, overlay, spot, found, signal, close }: CardRequest): void {
  const { texts, learning, voice } = setup;
  const place = { text: spot.passage.text, offset: spot.offset };
  const view = createCardView(setup, found, { listen: () => void listen(), close });

  async function listen(): Promise<void> {
    const outcome = await readAloud({
      text: found.word,
      variety: learning.lang,
      voiceName: undefined,
      ...voice,
    });
    view.remark({ read: '', 'no-voice': texts.noVoice, failed: texts.voiceFailed }[outcome]);
    follow();
  }

  function follow(): void {
    if (signal.aborted) return;
    const box = boxOf(spot.passage, found.start, found.end);
    if (box && screensAway(box) === 0) placeCard(view.card, box);
    else close();
  }

  function fill(content: CardContent): void {
    view.fill(content);
    follow();
  }

  /** Shows `meanwhile` with no buttons until the work is done, and again with Try again if it fails. */
  function attempt(meanwhile: CardContent, work: () => Promise<void>): void {
    fill(meanwhile);
    work().catch((error: unknown) => {
      const problem = (error instanceof Error && error.message) || texts.unreachable;
      const choices = [{ label: texts.tryAgain, choose: () => attempt(meanwhile, work) }];
      fill({ meaning: meanwhile.meaning, problem, choices });
    });
  }

  function withMeaning(then: (meaning: Meaning) => void): void {
    if (found.meaning) then(found.meaning);
    else lookUp(then);
  }

  /** A saved word may have another sense here, or be another word that is spelt the same. */
  function otherSense(meaning: Meaning): Choice[] {
    const choose = (): void => lookUp((here) => tell(here, ''));
    return meaning === found.meaning && setup.hasModel
      ? [{ label: texts.meaningHere, isQuiet: true, choose }]
      : [];
  }

  function lookUp(then: (meaning: Meaning) => void): void {
    attempt({ waiting: texts.lookingUp }, async () => {
      await new Promise((resolve) => setTimeout(resolve, SECOND_CLICK_MS));
      if (!signal.aborted) then(await askWorker('explain', { ...place, save: false }));
    });
  }

  function tell(meaning: Meaning, state = found.state ? texts[found.state] : ''): void {
    const save = (): void =>
      attempt({ meaning }, async () =>
        tell(await askWorker('explain', { ...place, save: true }), texts.saved),
      );
    const choices = [
      ...(meaning.isSaved ? [] : [{ label: texts.save, isPrimary: true, choose: save }]),
      ...(meaning.hasFailed ? [{ label: texts.tryAgain, choose: () => lookUp(tell) }] : []),
      ...otherSense(meaning),
    ];
    const isSavedElsewhere = meaning.isSaved && (found.state ?? 'mistake') === 'mistake';
    fill({ meaning, state: isSavedElsewhere ? texts.saved : state, choices });
  }

  function grade(meaning: Meaning): void {
    // With no meaning to compare, the learner could not know whether they were right.
    if (meaning.meaning === '') return tell(meaning);
    const answer = (knew: boolean) => () =>
      attempt({ meaning }, async () =>
        tell(meaning, await askWorker('recall', { ...place, knew })),
      );
    const choices = [
      { label: texts.knew, choose: answer(true) },
      { label: texts.forgot, choose: answer(false) },
      ...otherSense(meaning),
    ];
    fill({ meaning, choices });
  }

  signal.addEventListener('abort', overlay.show(view.card));
  view.card.addEventListener('keydown', (event) => {
    if (event.key !== 'Escape') return;
    // It would also close a dialog of the page's.
    event.preventDefault();
    close();
  });
  for (const type of ['scroll', 'resize'])
    addEventListener(type, follow, { capture: true, passive: true, signal });
  if (!found.asksFirst) return withMeaning(tell);
  const choices = [{ label: texts.show, isPrimary: true, choose: () => withMeaning(grade) }];
  fill({ question: texts.ask, choices });
}
