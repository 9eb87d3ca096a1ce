import { coded } from '@/lib/i18n/english';
import { LEGACY_ENCODINGS, WESTERN_ENCODINGS } from '@/lib/languages/tables/encodings';
import { AparteError } from '../../errors';
import { decodeText, isValidText } from '../../text/decode';
import { baseLanguage } from '../../text/writing-rules';

export const MAX_LIST_BYTES = 5_000_000;

const UTF_8 = 'utf-8';
const ARCHIVES = ['PK\x03\x04', 'ÐÏ\x11à', 'SQLite format'];
const CONTROL = /[^\P{Cc}\s]/u;

export interface Encoding {
  name: string;
  /** For a list that grew in two programs: only the lines that are not UTF-8 are in `name`. */
  isMixed: boolean;
}

export interface ListFile {
  bytes: Uint8Array;
  isUtf8: boolean;
  /** What the learner can choose from, the first to begin with. Empty for plain Unicode text. */
  encodings: Encoding[];
}

/** `languages` are the ones the list is likely to be in: the one being learnt, and the learner's. */
export function openListFile(bytes: Uint8Array, languages: string[]): ListFile {
  const opening = decodeText(bytes.subarray(0, 16), 'windows-1252');
  if (ARCHIVES.some((start) => opening.startsWith(start))) {
    throw new AparteError('bad_file', coded('words.import.workbook'));
  }
  const isValid = isValidText(bytes, UTF_8);
  if (isValid && !CONTROL.test(decodeText(bytes, UTF_8)))
    return { bytes, isUtf8: isValid, encodings: [] };

  const usual = languages
    .map(baseLanguage)
    .flatMap((code) => LEGACY_ENCODINGS.filter(([codes]) => codes.split(' ').includes(code)))
    .flatMap(([, names]) => names)
    .concat(WESTERN_ENCODINGS);
  const others = ['utf-16le', 'utf-16be', UTF_8, ...LEGACY_ENCODINGS.flatMap(([, names]) => names)];
  const whole = new Set([...(isValid ? [UTF_8] : []), ...usual, ...others]);
  const mixed = new Set(usual.filter((name) => name.startsWith('windows')));
  return {
    bytes,
    isUtf8: isValid,
    encodings: [
      ...[...whole].map((name) => ({ name, isMixed: false })),
      ...[...mixed].map((name) => ({ name, isMixed: true })),
    ],
  };
}

function decodeMixed(bytes: Uint8Array, name: string): string {
  let text = '';
  for (let start = 0, end; start < bytes.length; start = end) {
    end = bytes.indexOf(0x0a, start) + 1 || bytes.length;
    const line = bytes.subarray(start, end);
    text += decodeText(line, isValidText(line, UTF_8) ? UTF_8 : name);
  }
  return text;
}

/** Null if the file is no text in that encoding. */
export function textOfFile({ bytes }: ListFile, encoding: Encoding | undefined): string | null {
  const { name = UTF_8, isMixed = false } = encoding ?? {};
  const decoded = isMixed ? decodeMixed(bytes, name) : decodeText(bytes, name);
  // Old programs pad a field with NUL, and end a file with Ctrl+Z.
  const text = decoded.replaceAll('\0', '').replaceAll('\u001a', '');
  return CONTROL.test(text) ? null : text;
}
