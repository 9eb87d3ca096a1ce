import * as z from 'zod/mini';
import type { Conversation } from '@/lib/core/conversation';
import { profileSchema, type Profile } from '@/lib/core/profile';
import { isInLanguage } from '@/lib/core/text/detect-language';
import { englishName, findLanguage, LANGUAGES } from '.';

/** What is left of a profile whose own record cannot be read. */
export interface Remains {
  /** Damaged lists of profiles, as they were found. */
  rosters: unknown[];
  corrections: { language: string }[];
  /** The latest first. */
  conversations: Conversation[];
}

const recordSchema = z.record(z.string(), z.unknown());

/** A profile holds no object, so its record can be picked out even of a text that was cut short. */
function recordIn(rosters: unknown[], id: string): Record<string, unknown> {
  const texts = rosters.map((each) => (typeof each === 'string' ? each : JSON.stringify(each)));
  const found = texts.join().match(/\{[^{}]*\}/g) ?? [];
  try {
    return recordSchema.parse(JSON.parse(found.findLast((text) => text.includes(`"${id}"`)) ?? ''));
  } catch {
    return {};
  }
}

function languageSpokenIn(conversations: Conversation[]): string | undefined {
  const lines = conversations.flatMap(({ messages }) =>
    messages.filter(({ role }) => role === 'tutor'),
  );
  const text = lines
    .map((line) => line.text)
    .slice(0, 20)
    .join(' ');
  const fitting = LANGUAGES.filter(({ code }) => isInLanguage(text, code) === 'yes');
  return fitting.length === 1 ? fitting[0]?.code : undefined;
}

/** Undefined if nothing tells its language. */
export function profileFromRemains(id: string, at: string, remains: Remains): Profile | undefined {
  const { corrections, conversations } = remains;
  const record = recordIn(remains.rosters, id);
  const [language] = [
    record.language,
    record.variety,
    corrections[0]?.language,
    languageSpokenIn(conversations),
  ].flatMap((clue) => (typeof clue === 'string' && findLanguage(clue)) || []);
  if (!language) return undefined;
  const sound = Object.entries(profileSchema.shape).filter(
    ([field, schema]) => field in record && z.safeParse(schema, record[field]).success,
  );
  return {
    name: englishName(language.code),
    level: conversations[0]?.level ?? 'A1',
    explanationLanguage: 'en',
    correctionStyle: null,
    readingAid: false,
    createdAt: conversations.at(-1)?.startedAt ?? at,
    panelConversationId: null,
    popupConversationId: null,
    ...Object.fromEntries(sound.map(([field]) => [field, record[field]])),
    ...(!('name' in record) && { isGuessed: true }),
    id,
    language: language.code,
    variety: (language.varieties.find(({ tag }) => tag === record.variety) ?? language.varieties[0])
      .tag,
  };
}
