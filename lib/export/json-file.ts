import type * as z from 'zod/mini';
import { AparteError } from '@/lib/core/errors';

export const JSON_MIME_TYPE = 'application/json';

const MAX_FILE_MB = 250;
export const MAX_FILE_BYTES = MAX_FILE_MB * 1024 * 1024;
export const MAX_FILE_SIZE = `${MAX_FILE_MB} MB`;

/** How to recognise one of Aparte's files, and what to call it in a message. */
export interface FileKind {
  name: string;
  /** Matches the start of such a file, even when the rest is missing. */
  opening: RegExp;
}

export function badFile(problem: string): AparteError {
  return new AparteError('bad_file', `${problem} Nothing was changed.`);
}

export function foreignFile({ name }: FileKind): AparteError {
  return badFile(`This is not an Aparte ${name}. Choose the .json file that Aparte saved.`);
}

export function newerFile({ name }: FileKind): AparteError {
  return badFile(`This ${name} was made by a newer version of Aparte. Update Aparte first.`);
}

/** Names the first field that a schema refused, such as `page.title`. */
export function faultyField(error: z.core.$ZodError): string {
  return error.issues[0]?.path.join('.') ?? '';
}

/** Windows tools save as UTF-16, with or without a mark that says so. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return 'utf-8';
}

function decodeText(bytes: Uint8Array, fatal: boolean): string {
  // As a stream, so that a file cut in the middle of a letter is reported as cut.
  return new TextDecoder(encodingOf(bytes), { fatal }).decode(bytes, { stream: true });
}

/** Reads a file that holds one JSON object, or throws an error that names what is wrong with it. */
export async function readJsonFile(file: Blob, kind: FileKind): Promise<Record<string, unknown>> {
  if (file.size > MAX_FILE_BYTES) {
    const problem = `This file is too large: Aparte reads files of up to ${MAX_FILE_SIZE}.`;
    throw new AparteError('too_large', `${problem} Nothing was changed.`);
  }
  const bytes = new Uint8Array(
    await file.arrayBuffer().catch(() => {
      throw badFile('Chrome could not read this file. Choose it again.');
    }),
  );
  const opening = decodeText(bytes.subarray(0, 4096), false).trimStart();
  if (opening === '') throw badFile('This file is empty. Choose another copy.');
  if (!opening.startsWith('{')) throw foreignFile(kind);
  try {
    return JSON.parse(decodeText(bytes, true)) as Record<string, unknown>;
  } catch (error) {
    if (!kind.opening.test(opening)) throw foreignFile(kind);
    throw badFile(
      error instanceof SyntaxError
        ? `This ${kind.name} is cut short or damaged. Copy it again, or choose another.`
        : `This ${kind.name} was saved in another text encoding. Save it as UTF-8.`,
    );
  }
}
