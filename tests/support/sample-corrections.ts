import type { CorrectionRecord } from '@/lib/core/correction';
import { formatId } from '@/lib/core/primitives';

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
