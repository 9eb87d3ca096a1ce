import * as z from 'zod/mini';
import { verifierFindingSchema } from '@/lib/core/verification';
import type { StoredDocument } from './document';

const cacheSchema = z.object({
  entries: z.array(z.object({ key: z.string(), finding: verifierFindingSchema })),
});

/** A profile's latest verdicts, oldest first. */
export function verificationCache(profileId: string): StoredDocument<z.infer<typeof cacheSchema>> {
  return { key: `verification_cache_${profileId}`, schema: cacheSchema };
}
