import type { CorrectionRecord } from '@/lib/core/correction';
import { AparteError, toFailure, type ErrorCode } from '@/lib/core/errors';
import { betterFix } from '@/lib/core/settle-finding';
import { NO_USAGE, type Usage } from '@/lib/core/usage';
import type { VerificationRequest, VerificationResponse } from '@/lib/core/verification';
import { findItem } from '@/lib/storage/collection';
import { putItems } from '@/lib/storage/collection-writes';
import { correctionHistory } from '@/lib/storage/correction-history';
import { verificationCache } from '@/lib/storage/verification-cache';
import { enqueue } from '../jobs/enqueue';
import { findProfile, requireProfile } from '../lookup';
import type { Ports } from '../ports';
import { changeRecord, requireRecord, type CorrectionRef } from './change';
import { languagesOf, precedingLines } from './context';

const CACHE_SIZE = 100;

/** Verification fails with 400, 429, 502 or 504 only; the message still names the real cause. */
const VERIFICATION_CODES: Partial<Record<ErrorCode, ErrorCode>> = {
  bad_request: 'bad_request',
  too_large: 'bad_request',
  rate_limited: 'rate_limited',
  no_credit: 'rate_limited',
  timed_out: 'timed_out',
};

/** All of the request but its id: the same words can be right in one context and wrong in another. */
async function cacheKey(request: VerificationRequest, model: string): Promise<string> {
  const fields = Object.entries({ ...request, correction_id: '', model }).sort();
  const hash = await crypto.subtle.digest(
    'SHA-256',
    new TextEncoder().encode(JSON.stringify(fields)),
  );
  return btoa(String.fromCharCode(...new Uint8Array(hash)));
}

/** Asks the verifier about one correction, unless it has lately answered the very same question. */
export async function askVerifier(
  ports: Ports,
  profileId: string,
  request: VerificationRequest,
): Promise<{ response: VerificationResponse; usage: Usage }> {
  const cache = verificationCache(profileId);
  try {
    const model = await ports.verifier.modelName(request.language);
    const key = await cacheKey(request, model);
    const cached = (await ports.store.get(cache))?.entries.find((entry) => entry.key === key);
    const { finding, usage } = cached
      ? { ...cached, usage: NO_USAGE }
      : await ports.verifier.verify(request);
    if (!cached) {
      await ports.store.transact(async (transaction) => {
        if (!(await findProfile(transaction, profileId))) return;
        const { entries = [] } = (await transaction.get(cache)) ?? {};
        transaction.put(cache, { entries: [...entries, { key, finding }].slice(-CACHE_SIZE) });
      });
    }
    const { correction_id } = request;
    return {
      response: { ...finding, correction_id, model, verified_at: ports.now().toISOString() },
      usage,
    };
  } catch (error) {
    const { code, message } = toFailure(error);
    throw new AparteError(VERIFICATION_CODES[code] ?? 'unavailable', message);
  }
}

function verified(
  record: CorrectionRecord,
  response: VerificationResponse,
): Partial<CorrectionRecord> {
  const { verdict, rule, category, confidence, regional_note, model, verified_at } = response;
  const fix = betterFix(record, response);
  return {
    ...{ verdict, rule, category, confidence, regional_note, model, verified_at },
    ...(fix !== null && { corrected: fix, replaced_fix: record.corrected }),
    status: 'verified',
    error: null,
  };
}

/** The stored job that takes a record from `detected` to `verified` or `failed`. */
export async function verifyRecord(ports: Ports, ref: CorrectionRef): Promise<void> {
  const { profileId, correctionId } = ref;
  const profile = await findProfile(ports.store, profileId);
  const record = await findItem(ports.store, correctionHistory(profileId), correctionId);
  if (!profile || !record || record.status === 'verified' || record.status === 'failed') return;
  const announce = (step: 'started' | 'succeeded' | 'failed'): void =>
    ports.announce({
      event: `correction.verification.${step}`,
      profileId,
      correction_id: correctionId,
    });

  await changeRecord(ports, ref, () => ({ status: 'verifying' }));
  announce('started');
  const outcome = await askVerifier(ports, profileId, {
    correction_id: correctionId,
    original: record.original,
    corrected: record.corrected,
    correction_type: record.correction_type,
    learner_level: profile.level,
    conversation_context: [
      ...(await precedingLines(ports.store, profile, record)),
      record.sentence,
    ],
    ...languagesOf(profile),
  }).catch(toFailure);

  if ('response' in outcome) {
    await changeRecord(ports, ref, (latest) => verified(latest, outcome.response), outcome.usage);
    announce('succeeded');
  } else {
    const error = { status: outcome.status, message: outcome.message };
    await changeRecord(ports, ref, () => ({ status: 'failed', error }));
    announce('failed');
  }
}

/** Queues a record whose check failed, or never ran, for another. */
export function checkAgain(ports: Ports, ref: CorrectionRef): Promise<void> {
  return ports.store.transact(async (transaction) => {
    await requireProfile(transaction, ref.profileId);
    const record = await requireRecord(transaction, ref);
    if (record.status === 'verified' || record.correction_type === 'pronunciation') return;
    await putItems(transaction, correctionHistory(ref.profileId), [
      { ...record, status: 'detected', error: null, updated_at: ports.now().toISOString() },
    ]);
    await enqueue(ports, transaction, { kind: 'verify', ...ref });
  });
}
