import { readFileSync } from 'node:fs';
import * as z from 'zod/mini';
import type { PageText } from '@/lib/core/page/page-text';

/** Wrong, right, regional, a question from outside the scene, and three mistakes at once. */
const OWN_SENTENCES = [
  'Hola, me llamo Sam. Yo ser de New York.',
  'Trabajo en una librería pequeña.',
  '¿Y vos de dónde sos?',
  'How do I say "umbrella"?',
  'Mi hermanos vive en un casa grande.',
];

const lineSchema = z.object({ text: z.string(), references: z.optional(z.array(z.string())) });
export type Sentence = z.infer<typeof lineSchema>;

/** The lines of a JSONL file, or with no file, a few sentences of our own. */
export function readSentences(file: string | undefined): Sentence[] {
  if (!file) return OWN_SENTENCES.map((text) => ({ text }));
  return readFileSync(file, 'utf8')
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => lineSchema.parse(JSON.parse(line)));
}

/** An invented local news item. */
export const PAGE: PageText = {
  title: 'Un huerto en el tejado del mercado',
  url: null,
  scope: 'pasted',
  text: [
    'El mercado del barrio tiene desde esta primavera un huerto en el tejado. Veinte vecinos cultivan allí tomates, lechugas y fresas, y riegan las plantas con el agua de la lluvia.',
    'Los sábados venden la cosecha en un puesto de la planta baja. Con el dinero quieren comprar dos colmenas, porque las abejas ayudan a las flores. Algunos comerciantes, sin embargo, temen que la tierra pese demasiado para un edificio tan antiguo.',
  ].join('\n'),
};
export const PAGE_REMARK = 'Me parece una buena idea. ¿Qué cultivan los vecinos?';
export const WORD = { word: 'riegan', sentence: 'Los vecinos riegan las plantas.', page: null };
export const OWN_SCENE = 'I return a bicycle with a flat tyre to the hire shop.';
