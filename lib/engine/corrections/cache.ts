import { NO_USAGE, type Usage } from '@/lib/core/usage';
import type { VerificationRequest, VerifierFinding } from '@/lib/core/verification';
import { verificationCache } from '@/lib/storage/verification-cache';
import { requireProfile } from '../lookup';
import type { Ports } from '../ports';

const CACHE_SIZE = 100;

/** All of the request but its id: the same words can be right in one context and wrong in another. */
async function cacheKey(request: VerificationRequest, model: string): Promise<string> {
  const fields = Object.entries({ ...request, correction_id: '', model }).sort();
  const hash = await crypto.subtle.digest(
    'SHA-256',
    new TextEncoder().encode(JSON.stringify(fields)),
  );
  return btoa(String.fromCharCode(...new Uint8Array(hash)));
}

/** Asks the verifier, unless the same model has lately answered the very same question. */
export async function verifyOnce(
  ports: Ports,
  profileId: string,
  request: VerificationRequest,
  model: string,
): Promise<{ finding: VerifierFinding; usage: Usage }> {
  const cache = verificationCache(profileId);
  const key = await cacheKey(request, model);
  const cached = (await ports.store.get(cache))?.entries.find((entry) => entry.key === key);
  if (cached) return { finding: cached.finding, usage: NO_USAGE };

  const { finding, usage } = await ports.verifier.verify(request);
  await ports.store
    .transact(async (transaction) => {
      await requireProfile(transaction, profileId);
      const { entries = [] } = (await transaction.get(cache)) ?? {};
      transaction.put(cache, { entries: [...entries, { key, finding }].slice(-CACHE_SIZE) });
    })
    // A verdict that was paid for is good even if it cannot be cached.
    .catch(() => undefined);
  return { finding, usage };
}
