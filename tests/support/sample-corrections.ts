import type { CorrectionRecord } from '@/lib/core/correction';
import { formatId } from '@/lib/core/primitives';
import type { Profile } from '@/lib/core/profile';

const START = Date.parse('2026-01-01T12:00:00.000Z');

/** A confirmed correction, made `minute` minutes after noon (UTC) on 1 January 2026. */
export function sampleCorrection(
  minute: number,
  changes: Partial<CorrectionRecord> = {},
): CorrectionRecord {
  const at = new Date(changes.timestamp ?? START + minute * 60_000);
  return {
    id: formatId('corr', at, String(minute).padStart(6, '0')),
    timestamp: at.toISOString(),
    updated_at: at.toISOString(),
    session_id: 'conv_sample',
    message_id: null,
    language: 'es',
    original: 'soy',
    corrected: 'estoy',
    sentence: 'Hoy soy cansada.',
    offset: 4,
    correction_type: 'grammar',
    concept: 'ser-estar',
    hint: 'Is it who you are, or how you are?',
    source: 'tutor',
    page: null,
    status: 'verified',
    verdict: 'confirmed',
    rule: 'A passing state takes estar.',
    category: 'Verb choice',
    confidence: 0.95,
    regional_note: null,
    replaced_fix: null,
    model: 'stand-in',
    verified_at: at.toISOString(),
    error: null,
    user_feedback: null,
    second_opinion: null,
    ...changes,
  };
}

export function sampleCorrections(count: number, firstMinute = 0): CorrectionRecord[] {
  return Array.from({ length: count }, (_, index) => sampleCorrection(firstMinute + index));
}

/** The learner whom the sample corrections belong to. */
export const SAMPLE_PROFILE: Profile = {
  id: 'prof_sample',
  name: 'Sam',
  language: 'es',
  variety: 'es-MX',
  level: 'A2',
  explanationLanguage: 'en',
  correctionStyle: null,
  readingAid: false,
  createdAt: '2026-01-01T09:00:00.000Z',
  panelConversationId: null,
  popupConversationId: null,
};

/** Text that has broken exports elsewhere. */
export const AWKWARD_TEXTS = [
  'a las 9:00',
  'uno | dos',
  'uno\tdos',
  'dijo "hola"',
  'uno\ndos',
  '#primero',
  'uno::dos',
  'fin}}',
  '{{c2::otro}}',
  'dos puntos:',
  '<b>&amp;</b><script>alert(1)</script>',
  '[sound:x.mp3] [$]x[/$] \\(x\\)',
  '=1+1',
  '猫が好きです',
  'می\u200cخواهم',
  '🐈 щи',
];

/** One correction for each awkward text, which stands in every field that holds text. */
export function awkwardCorrections(): CorrectionRecord[] {
  return AWKWARD_TEXTS.map((text, index) =>
    sampleCorrection(index, {
      sentence: `${text} mal ${text}.`,
      original: `mal ${text}`,
      offset: text.length + 1,
      corrected: text,
      rule: text,
    }),
  );
}
