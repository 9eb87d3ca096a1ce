import type { Reading } from '../message';

/** Every aid is in Latin letters or kana. Anything else is the script that it should explain. */
export function isReadable({ text, reading }: Reading[number]): boolean {
  return (
    reading === text || !/[^\P{L}\p{Lm}\p{sc=Latn}\p{sc=Hira}\p{sc=Kana}]/u.test(reading ?? '')
  );
}

/** Lays a model's readings over the line. Whatever it says, the pieces join to the line itself. */
export function alignReading(line: string, words: Reading): Reading {
  const pieces: Reading = [];
  let position = 0;
  for (const { text, reading } of words) {
    const start = text.trim() === '' ? -1 : line.indexOf(text, position);
    if (start === -1) continue;
    if (start > position) pieces.push({ text: line.slice(position, start), reading: null });
    pieces.push({ text, reading: reading?.trim() && reading !== text ? reading.trim() : null });
    position = start + text.length;
  }
  if (position < line.length) pieces.push({ text: line.slice(position), reading: null });
  return pieces;
}
