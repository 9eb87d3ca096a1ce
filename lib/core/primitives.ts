import * as z from 'zod/mini';

/** Ids become parts of storage keys and Anki fields, so they hold nothing that needs escaping. */
export const idSchema = z.string().check(z.regex(/^[\w-]{1,80}$/));

/** An instant as `Date.toISOString` writes it, so that instants sort as text. */
export const instantSchema = z.iso.datetime({ precision: 3 });

/** A BCP 47 tag in the shapes that `Intl` accepts: language, then script and region if any. */
export const languageTagSchema = z
  .string()
  .check(z.regex(/^[a-z]{2,3}(-[A-Z][a-z]{3})?(-([A-Z]{2}|\d{3}))?$/));

export const LEVELS = ['A1', 'A2', 'B1', 'B2', 'C1', 'C2'] as const;
export const levelSchema = z.enum(LEVELS);
export type Level = z.infer<typeof levelSchema>;

/** Ids of one prefix sort by age, which lets storage find a record's page without reading it. */
export function formatId(prefix: string, now: Date, entropy: string): string {
  return `${prefix}_${now.getTime().toString(36).padStart(9, '0')}${entropy}`;
}

/** Required of a model, as strict schemas demand, yet read as null where it is left out. */
export const addedText = z.pipe(
  z.pipe(
    z.nullish(z.string()),
    z.transform((text) => text ?? null),
  ),
  z.nullable(z.string()),
);
