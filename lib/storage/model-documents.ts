import * as z from 'zod/mini';
import type { StoredDocument } from './document';

const apiKeysSchema = z.object({ byOrigin: z.record(z.string(), z.string()) });

/** Only the worker reads this. It belongs in no export, even when it has been set aside. */
export const apiKeysDocument: StoredDocument<z.infer<typeof apiKeysSchema>> = {
  key: 'api_keys',
  schema: apiKeysSchema,
};

/** Concessions are plain strings, so that one from a later version is ignored, not fatal. */
const concessionsSchema = z.object({ byModel: z.record(z.string(), z.array(z.string())) });

/** What each model's server has refused, under `<base URL> <model>`. */
export const concessionsDocument: StoredDocument<z.infer<typeof concessionsSchema>> = {
  key: 'model_concessions',
  schema: concessionsSchema,
};
