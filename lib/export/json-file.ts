import type * as z from 'zod/mini';
import { AparteError, type ErrorCode } from '@/lib/core/errors';
import { decodeText, isValidText } from '@/lib/core/text/decode';
import type { ShownText } from '@/lib/i18n/coded-text';
import { coded, joined } from '@/lib/i18n/english';

export const JSON_MIME_TYPE = 'application/json';

export const MAX_FILE_MB = 250;
export const MAX_FILE_BYTES = MAX_FILE_MB * 1024 * 1024;

/** JSON's encodings. An object opens with `{"` in just one of them, so none needs a mark or a choice. */
const ENCODINGS = ['utf-8', 'utf-16le', 'utf-16be'];

/** How to recognise one of Aparte's files, and which one a message speaks of. */
export interface FileKind {
  name: 'backup' | 'corrections';
  /** Matches the start of such a file, even when the rest is missing. */
  opening: RegExp;
}

export function badFile(problem: ShownText, code: ErrorCode = 'bad_file'): AparteError {
  return new AparteError(code, joined([problem, coded('backup.file.nothingChanged')]));
}

export function foreignFile({ name }: FileKind): AparteError {
  return badFile(coded('backup.file.foreign', { kind: name }));
}

export function newerFile({ name }: FileKind): AparteError {
  return badFile(coded('backup.file.newer', { kind: name }));
}

/** Names the first field that a schema refused, such as `page.title`. */
export function faultyField(error: z.core.$ZodError): string {
  return error.issues[0]?.path.join('.') ?? '';
}

/** Reads a file that holds one JSON object, or throws an error that names what is wrong with it. */
export async function readJsonFile(file: Blob, kind: FileKind): Promise<Record<string, unknown>> {
  if (file.size > MAX_FILE_BYTES) {
    throw badFile(coded('backup.file.tooLarge', { megabytes: MAX_FILE_MB }), 'too_large');
  }
  const bytes = new Uint8Array(
    await file.arrayBuffer().catch(() => {
      throw badFile(coded('backup.file.unreadable'));
    }),
  );
  const openingAs = (name: string): string => decodeText(bytes.subarray(0, 4096), name).trimStart();
  const encoding = ENCODINGS.find((name) => /^\{\s*"/.test(openingAs(name))) ?? 'utf-8';
  const opening = openingAs(encoding);
  if (opening === '') throw badFile(coded('backup.file.empty'));
  if (!opening.startsWith('{')) throw foreignFile(kind);
  const refusal = (fault: 'cutShort' | 'otherEncoding'): AparteError =>
    kind.opening.test(opening)
      ? badFile(coded(`backup.file.${fault}`, { kind: kind.name }))
      : foreignFile(kind);
  const text = decodeText(bytes, encoding);
  if (text.includes('\ufffd') && !isValidText(bytes, encoding, true))
    throw refusal('otherEncoding');
  try {
    return JSON.parse(text) as Record<string, unknown>;
  } catch {
    throw refusal('cutShort');
  }
}
