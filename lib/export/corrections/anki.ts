import { languageName } from '@/lib/content/languages';
import {
  applyFixes,
  fixedSentence,
  isWithdrawn,
  stands,
  type CorrectionRecord,
  type Fix,
} from '@/lib/core/correction';
import type { Profile } from '@/lib/core/profile';
import { cloze, escapeField, inLanguage, toAnkiFile, type AnkiNote } from '../anki';

/** A card drills its answer for months, so only a correction that stands becomes one. */
export function suitsAnki(record: CorrectionRecord): boolean {
  return stands(record) && record.verdict !== 'overturned' && fixedSentence(record).trim() !== '';
}

function sentenceKey({ session_id, message_id, sentence }: CorrectionRecord): string {
  return `${session_id} ${message_id} ${sentence}`;
}

/** The sentence between two places, with the other mistakes in that stretch put right. */
function mended(sentence: string, from: number, to: number, others: CorrectionRecord[]): string {
  const fixes: Fix[] = [];
  let free = from;
  for (const { offset, original, corrected } of others) {
    if (offset === null || offset < free || offset + original.length > to) continue;
    fixes.push({ start: offset - from, original, corrected });
    free = offset + original.length;
  }
  return applyFixes(sentence.slice(from, to), fixes);
}

function question(record: CorrectionRecord, others: CorrectionRecord[]): string {
  const { sentence, offset, original, corrected } = record;
  if (offset === null) return cloze(corrected, `${original} → ?`);
  const before = mended(sentence, 0, offset, others);
  const after = mended(sentence, offset + original.length, sentence.length, others);
  if (corrected.trim() !== '') {
    return escapeField(before) + cloze(corrected, `${original} → ?`) + escapeField(after);
  }
  // A gap cannot hide nothing, so a fix that only removes words asks for the whole sentence.
  const written = before + original + after;
  return cloze(
    applyFixes(written, [{ start: before.length, original, corrected }]),
    `${written} → ?`,
  );
}

function noteOf(record: CorrectionRecord, others: CorrectionRecord[], profile: Profile): AnkiNote {
  const back = [record.rule, record.regional_note].flatMap((text) =>
    text ? [inLanguage(escapeField(text), profile.explanationLanguage)] : [],
  );
  return {
    id: record.id,
    fields: [inLanguage(question(record, others), profile.variety), back.join('')],
    tags: [
      'aparte',
      `aparte::${profile.language}`,
      `aparte::type::${record.correction_type}`,
      `aparte::concept::${record.concept}`,
    ],
  };
}

/** `history` supplies the other mistakes of each sentence, which a card must not show as right. */
export function correctionsToAnki(
  records: readonly CorrectionRecord[],
  history: readonly CorrectionRecord[],
  profile: Profile,
): string {
  const bySentence = new Map<string, CorrectionRecord[]>();
  for (const record of history.toSorted((a, b) => (a.offset ?? 0) - (b.offset ?? 0))) {
    if (isWithdrawn(record) || record.message_id === null) continue;
    bySentence.set(sentenceKey(record), [...(bySentence.get(sentenceKey(record)) ?? []), record]);
  }
  return toAnkiFile({
    name: `Aparte::${languageName(profile.language)}::Mistakes`,
    noteType: 'Cloze',
    notes: records
      .filter(suitsAnki)
      .map((record) => noteOf(record, bySentence.get(sentenceKey(record)) ?? [], profile)),
  });
}
