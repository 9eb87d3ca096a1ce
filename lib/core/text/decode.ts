import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

/** By the byte-order mark, else as `encoding`. Bytes that do not fit become U+FFFD. */
export function decodeText(bytes: Uint8Array, encoding: string): string {
  return legacyHookDecode(bytes, encoding);
}

/** Whether `decodeText` loses nothing. `mayBeCut` forgives half a letter at the very end. */
export function isValidText(bytes: Uint8Array, encoding: string, mayBeCut = false): boolean {
  try {
    const strict = new TextDecoder(getBOMEncoding(bytes) ?? encoding, { fatal: true });
    strict.decode(bytes, { stream: mayBeCut });
    return true;
  } catch {
    return false;
  }
}
