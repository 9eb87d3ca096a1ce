import { THEMES } from '@/lib/content/themes';
import { AparteError } from '@/lib/core/errors';
import { QUICK_WORD_COUNT, quickSceneId, type QuickWord } from '@/lib/core/quick/scene';
import type { Theme, ThemeScript } from '@/lib/core/theme';
import type { NewWord } from '@/lib/core/word';
import { coded } from '@/lib/i18n/english';
import { readNewest } from '@/lib/storage/collection';
import { conversationList } from '@/lib/storage/documents';
import { savedWords } from '@/lib/storage/saved-words';
import type { Ports } from '../ports';
import { loadDueWords } from '../review/due-words';

const RECENT_CONVERSATIONS = 300;
const RECENT_WORDS = 40;
/** A saved sentence is no word to work into a reply. */
const MAX_WORD_LENGTH = 40;

/** The scenes played lately, newest first. */
export async function readPlayed(ports: Ports, profileId: string): Promise<string[]> {
  const recent = await readNewest(ports.store, conversationList(profileId), RECENT_CONVERSATIONS);
  return recent.map(({ scenarioId }) => scenarioId);
}

export function chooseTheme(themeId: string | null, played: string[]): Theme {
  const lastPlayed = ({ id }: Theme): number => played.indexOf(quickSceneId(id));
  const theme =
    themeId === null
      ? (THEMES.find((entry) => lastPlayed(entry) < 0) ??
        THEMES.toSorted((a, b) => lastPlayed(b) - lastPlayed(a))[0])
      : THEMES.find(({ id }) => id === themeId);
  if (!theme) throw new AparteError('not_found', coded('quick.noSuchTheme'));
  return theme;
}

/** Each round takes the next five, so that no word returns before the others have had a turn. */
export function takeRound<Item>(items: Item[], round: number): Item[] {
  const start = (round * QUICK_WORD_COUNT) % Math.max(1, items.length);
  return [...items.slice(start), ...items.slice(0, start)].slice(0, QUICK_WORD_COUNT);
}

export function themeWords({ words }: ThemeScript, round: number): QuickWord[] {
  return takeRound(words, round).map(({ word, meaning, example }) => ({
    word,
    meaning,
    hint: example.text,
    forms: [],
  }));
}

export function quickWordOf({ word, lemma, meaning, sentence }: NewWord): QuickWord {
  return { word: lemma, meaning, hint: sentence, forms: word === lemma ? [] : [word] };
}

/** The words that are due, made up to five from those saved lately. */
export async function ownWords(
  ports: Ports,
  profileId: string,
  round: number,
): Promise<QuickWord[]> {
  const [due = [], recent = []] = (
    await Promise.all([
      loadDueWords(ports, profileId, RECENT_WORDS),
      readNewest(ports.store, savedWords(profileId), RECENT_WORDS),
    ])
  ).map((words) => words.filter(({ lemma }) => lemma.length <= MAX_WORD_LENGTH));
  const others = recent.filter(({ id }) => !due.some((word) => word.id === id));
  const chosen = [...takeRound(due, round), ...takeRound(others, round)].slice(0, QUICK_WORD_COUNT);
  if (chosen.length < QUICK_WORD_COUNT) {
    throw new AparteError('bad_request', coded('quick.tooFewSaved', { count: chosen.length }));
  }
  return chosen.map(quickWordOf);
}
