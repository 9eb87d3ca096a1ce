import { stands, type CorrectionRecord } from '@/lib/core/correction';
import { neighboursIn } from '@/lib/core/corrections/corrected-sentence';
import type { Profile } from '@/lib/core/profile';
import { isolate, mistakeExercise } from '@/lib/core/review/make-exercise';
import { englishName } from '@/lib/languages';
import { cloze, escapeField, inLanguage, toAnkiFile, toAnyAnkiFile, type AnkiNote } from '../anki';
import { explanationsOf } from './shown-rule';

/** A card drills its answer for months, so only a correction that stands becomes one. */
export function suitsAnki(record: CorrectionRecord): boolean {
  return stands(record) && isolate(record, []).fixed.trim() !== '';
}

export function mistakesDeck({ language }: Profile): string {
  return `Aparte::${englishName(language)}::Mistakes`;
}

/** A record's sentence as HTML, with its gap as `write` makes it of the plain answer and hint. */
function withGap(
  record: CorrectionRecord,
  others: CorrectionRecord[],
  write: (answer: string, hint: string) => string,
): string {
  const exercise = mistakeExercise(record, others, 'gap');
  if (exercise.kind === 'gap') {
    const { before, answer, original, after } = exercise;
    return escapeField(before) + write(answer, `${original} → ?`) + escapeField(after);
  }
  // A gap cannot hide nothing, so a fix that only removes words asks for the whole sentence.
  const { wrote, fixed } = isolate(record, others);
  return write(fixed, `${wrote} → ?`);
}

function explanation(record: CorrectionRecord, profile: Profile): string {
  return explanationsOf(record, profile)
    .map(({ text, lang }) => inLanguage(escapeField(text), lang))
    .join('');
}

export function clozeNote(
  record: CorrectionRecord,
  others: CorrectionRecord[],
  profile: Profile,
): AnkiNote {
  return {
    id: record.id,
    fields: [
      inLanguage(withGap(record, others, cloze), profile.variety),
      explanation(record, profile),
    ],
    tags: [
      'aparte',
      `aparte::${profile.language}`,
      `aparte::type::${record.correction_type}`,
      `aparte::concept::${record.concept}`,
    ],
  };
}

/** The two sides that the cloze note shows, written out. */
export function frontAndBack(
  record: CorrectionRecord,
  others: CorrectionRecord[],
  profile: Profile,
): [string, string] {
  const side = (inGap: (answer: string, hint: string) => string): string =>
    inLanguage(
      withGap(record, others, (answer, hint) => `<b>${escapeField(inGap(answer, hint))}</b>`),
      profile.variety,
    );
  return [
    side((_answer, hint) => `[${hint}]`),
    side((answer) => answer) + explanation(record, profile),
  ];
}

/** `history` supplies the other mistakes of each sentence, which a card must not show as right. */
export function correctionsToAnki(
  records: readonly CorrectionRecord[],
  history: readonly CorrectionRecord[],
  profile: Profile,
): string {
  const neighboursOf = neighboursIn(history);
  return toAnkiFile({
    name: mistakesDeck(profile),
    noteType: 'Cloze',
    notes: records
      .filter(suitsAnki)
      .map((record) => clozeNote(record, neighboursOf(record), profile)),
  });
}

export function correctionsToAnyAnki(
  records: readonly CorrectionRecord[],
  history: readonly CorrectionRecord[],
  profile: Profile,
): string {
  const neighboursOf = neighboursIn(history);
  const notes = records.filter(suitsAnki).map((record) => ({
    id: record.id,
    fields: frontAndBack(record, neighboursOf(record), profile),
  }));
  return toAnyAnkiFile(mistakesDeck(profile), ['aparte', `aparte::${profile.language}`], notes);
}
