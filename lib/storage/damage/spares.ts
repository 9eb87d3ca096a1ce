import { languageTagSchema } from '@/lib/core/primitives';
import { NO_USAGE } from '@/lib/core/usage';
import { DEFAULT_VOICE_SETTINGS } from '@/lib/core/voice/settings';
import { codedLanguage, inEnglish } from '@/lib/i18n/english';
import { ownerOf } from './keys';

export type Fields = Record<string, unknown>;

const BLANK_SCENE = {
  id: 'recovered',
  level: 'A1',
  personaId: 'recovered',
  playsSelf: false,
  ...{ title: '…', blurb: '', subject: '', topic: '', objective: '', setting: '' },
  ...{ role: '', ending: '', goals: [], rules: [], concepts: [] },
};

/** By the field's name, wherever it stands. None says anything untrue of the learner's language. */
const SPARES: Fields = {
  ...DEFAULT_VOICE_SETTINGS,
  ...{ hint: '', concept: 'other', session_id: '', source: 'tutor', spoken: false },
  ...{ meaning: '', note: '', retired: false, explanationLanguage: 'en', readingAid: false },
  ...{ detectProseCorrections: false, showDueBadge: true, attempts: 0, notBefore: 0 },
  ...{ level: 'A1', personaName: '', difficulty: 0, phase: 'roleplay', usage: NO_USAGE },
  ...{ origin: { kind: 'custom' }, scenario: BLANK_SCENE },
};

/** The nearest real date to one such as month 13 or 30 February, which version 1 let in. */
function nearestDate(text: unknown): string | undefined {
  const parts = /^(\d{4})-(\d\d)-(\d\d)(?:T(\d\d):(\d\d):(\d\d)(\.\d{3}Z))?$/.exec(String(text));
  if (!parts) return undefined;
  const within = (at: number, least: number, most: number): string =>
    String(Math.min(most, Math.max(least, Number(parts[at])))).padStart(2, '0');
  const month = within(2, 1, 12);
  const length = new Date(Date.UTC(Number(parts[1]), Number(month), 0)).getUTCDate();
  const day = `${parts[1]}-${month}-${within(3, 1, length)}`;
  if (!parts[7]) return day;
  return `${day}T${within(4, 0, 23)}:${within(5, 0, 59)}:${within(6, 0, 59)}${parts[7]}`;
}

const TIMES = 'at timestamp savedAt createdAt startedAt updatedAt updated_at'.split(' ');

function ofProfile(profile: Fields): Fields {
  const [language] = String(profile.variety).split('-');
  const tag = languageTagSchema.safeParse(profile.language).data;
  const name = tag && inEnglish(codedLanguage(tag));
  return { language, name, createdAt: new Date(0).toISOString() };
}

/** What may stand in for a damaged field, the best first. The schema decides whether one fits. */
export function sparesFor(key: string, path: readonly PropertyKey[], holder: Fields): unknown[] {
  const field = String(path.at(-1));
  const own: Fields = { lemma: holder.word, word: holder.lemma };
  if (key.startsWith('words_')) own.sentence = '';
  if (key === 'profiles') Object.assign(own, ofProfile(holder));
  if (key === 'settings') own.tutor = { kind: 'offline' };
  // Null would make what was said in a role true of the learner.
  if (key.startsWith('memory_facts_')) own.role = '…';
  if (path.length === 2 && path[0] === 'scenario') Object.assign(own, BLANK_SCENE);
  if (path.length === 1 && key.startsWith('conversation_prof')) {
    const profileId = ownerOf(key);
    const tutor = holder.script ? 'offline' : 'model';
    Object.assign(own, { profileId, id: key.split(`${profileId}_`)[1], tutor });
  }
  const times = TIMES.includes(field) ? TIMES.map((other) => holder[other]) : [];
  return [nearestDate(holder[field]), ...times, own[field], SPARES[field]].filter(
    (spare) => spare !== undefined,
  );
}
