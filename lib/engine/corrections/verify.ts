import { isAwaitingCheck, type CorrectionRecord } from '@/lib/core/correction';
import { AparteError, toFailure, type ErrorCode, type Failure } from '@/lib/core/errors';
import { betterFix } from '@/lib/core/settle-finding';
import { classifyEdit } from '@/lib/core/text/edit-kind';
import type { Usage } from '@/lib/core/usage';
import type { VerificationRequest, VerificationResponse } from '@/lib/core/verification';
import { findItem } from '@/lib/storage/collection';
import { putItems } from '@/lib/storage/collection-writes';
import { correctionHistory } from '@/lib/storage/correction-history';
import { enqueue } from '../jobs/enqueue';
import { findProfile, requireProfile } from '../lookup';
import type { Ports } from '../ports';
import { verifyOnce } from './cache';
import { changeRecord, requireRecord, type CorrectionRef } from './change';
import { languagesOf, precedingLines } from './context';

/** Verification fails with 400, 429, 502 or 504 only; the message still names the real cause. */
const VERIFICATION_CODES: Partial<Record<ErrorCode, ErrorCode>> = {
  bad_request: 'bad_request',
  too_large: 'bad_request',
  rate_limited: 'rate_limited',
  no_credit: 'rate_limited',
  timed_out: 'timed_out',
};

/** Asks the verifier about one correction, and stores no record. */
export async function askVerifier(
  ports: Ports,
  profileId: string,
  request: VerificationRequest,
): Promise<{ response: VerificationResponse; usage: Usage }> {
  try {
    if (classifyEdit(request.original, request.corrected, request.language) === 'none') {
      throw new AparteError(
        'bad_request',
        'The correction changes nothing, so there is nothing to check.',
      );
    }
    const model = await ports.verifier.modelName(request.language);
    const { finding, usage } = await verifyOnce(ports, profileId, request, model);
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

function announce(
  ports: Ports,
  { profileId, correctionId }: CorrectionRef,
  step: 'started' | 'succeeded' | 'failed',
): void {
  ports.announce({
    event: `correction.verification.${step}`,
    profileId,
    correction_id: correctionId,
  });
}

/** Stops waiting for a verdict, and offers "Check again". A verdict that did arrive stays. */
export async function failCheck(
  ports: Ports,
  ref: CorrectionRef,
  { status, message }: Failure,
): Promise<void> {
  const record = await changeRecord(ports, ref, (latest) =>
    isAwaitingCheck(latest) ? { status: 'failed', error: { status, message } } : {},
  );
  if (record.status === 'failed') announce(ports, ref, 'failed');
}

/** The stored job that takes a record from `detected` to `verified` or `failed`. */
export async function verifyRecord(ports: Ports, ref: CorrectionRef): Promise<void> {
  const { profileId, correctionId } = ref;
  const profile = await findProfile(ports.store, profileId);
  const record = await findItem(ports.store, correctionHistory(profileId), correctionId);
  if (!profile || !record || record.status === 'verified' || record.status === 'failed') return;

  await changeRecord(ports, ref, () => ({ status: 'verifying' }));
  announce(ports, ref, 'started');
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
    announce(ports, ref, 'succeeded');
  } else {
    await failCheck(ports, ref, outcome);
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
