import type { PageDoubt, PageText, PageTrouble } from '../../../lib/core/page/page-text';

/** A page, and what must be read of it. The word FUERA marks text that must stay out. */
export interface PageCase {
  name: string;
  html: string;
  /** Other files of its site, by name. */
  files?: Record<string, string>;
  type?: string;
  /** Runs in the page first: a selection, a scroll, a seek. */
  prepare?: string;
  has?: string[];
  lacks?: string[];
  scope?: PageText['scope'];
  doubt?: PageDoubt;
  trouble?: PageTrouble;
  /** An expression that must be true in the page afterwards. */
  after?: string;
}

export const SENTENCES = [
  'El mercado abre a las siete, cuando todavía es de noche, y los primeros clientes son los cocineros del barrio.',
  'A media mañana llegan los jubilados, que comparan precios, prueban el queso y discuten de fútbol con el carnicero.',
  'Por la tarde solo quedan las floristas, que barren el pasillo central y regalan los claveles que no han vendido.',
] as const;
export const STORY = SENTENCES.map((sentence) => `<p>${sentence}</p>`).join('');
export const LONG_STORY = Array.from({ length: 6 }, (_, week) =>
  STORY.replaceAll('.</p>', `, en la semana ${week + 1}.</p>`),
).join('');
export const IN_STORY = ['El mercado abre', 'llegan los jubilados', 'regalan los claveles'];
export const BELOW_THE_FOLD = '<div style="height:1500px"></div>';
export const PICTURE = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="9" height="9"/></svg>')}`;

export const article = (inside: string) =>
  `<article><h1>Un día de mercado</h1>${STORY}${inside}</article>`;

export const vtt = (...cues: [number, number, string][]) => {
  const time = (seconds: number) => new Date(seconds * 1000).toISOString().slice(11, 23);
  return `WEBVTT\n\n${cues.map(([from, to, text]) => `${time(from)} --> ${time(to)}\n${text}\n`).join('\n')}`;
};
export const SPOKEN = vtt(
  [1, 4, 'Hoy subimos al volcán\npor el camino viejo.'],
  [4, 8, 'Hay que llevar agua'],
  [8, 12, 'y un buen sombrero para el sol.'],
  [400, 405, 'Desde la cima se ven las otras tres islas,'],
  [405, 410, 'y a veces también la costa de África.'],
  [600, 605, 'Bajamos antes de que anochezca.'],
);

export const videoPage = (captions: string) =>
  `<title>Subida al volcán</title><video controls width=800><track srclang=es src="data:text/vtt,${encodeURIComponent(captions)}"></video>`;

export const LEFTOVERS =
  '<title>Error</title><h1>Página no encontrada</h1><p>Lo sentimos, la dirección que buscas ya no existe.</p>';
