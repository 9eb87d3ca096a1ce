import { useEffect, useState } from 'react';
import { readInSteps, type ListChoices, type WordList } from '@/lib/core/words/import/word-list';
import { useProfile } from '../app-state';

/** The longest that reading holds up a key. */
const SLICE_MS = 8;
/** A list longer than this is read again only once typing pauses. */
const LONG_TEXT = 20_000;
const PAUSE_MS = 300;

/** Reads a list in the background. While `isStale`, `list` is that of an earlier text, or null. */
export function useReadList(
  text: string,
  choices: ListChoices,
): { list: WordList | null; isStale: boolean } {
  const { language: learning, explanationLanguage: own } = useProfile();
  const [read, setRead] = useState<{ text: string; choices: ListChoices; list: WordList }>();

  useEffect(() => {
    const steps = readInSteps(text, { learning, own }, choices);
    // Unlike a timer, a message is not slowed down when it is sent over and over.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      for (const end = performance.now() + SLICE_MS; performance.now() < end;) {
        const step = steps.next();
        if (step.done) return setRead({ text, choices, list: step.value });
      }
      port2.postMessage(null);
    };
    const timer = setTimeout(() => port2.postMessage(null), text.length > LONG_TEXT ? PAUSE_MS : 0);
    return () => {
      clearTimeout(timer);
      port1.close();
    };
  }, [text, choices, learning, own]);

  return { list: read?.list ?? null, isStale: read?.choices !== choices || read.text !== text };
}
