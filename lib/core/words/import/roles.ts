export const ROLES = [
  'word',
  'meaning',
  'lemma',
  'note',
  'sentence',
  'language',
  'pageTitle',
  'pageUrl',
] as const;
export type Role = (typeof ROLES)[number];

/** What each cell of a row holds; null where Aparte has no use for it. */
export type Layout = (Role | null)[];

const SHARED: (Role | null)[] = ['meaning', 'note', 'language', null];
const SWAPPED: Partial<Record<Role, Role>> = { word: 'meaning', meaning: 'word' };

/** A column that had a role which only one can have takes this one's old role in exchange. */
export function withRole(layout: Layout, column: number, role: Role | null): Layout {
  const old = layout[column] ?? null;
  const isTaken = (other: Role | null): boolean => other === role && !SHARED.includes(role);
  return layout.map((other, at) => (at === column ? role : isTaken(other) ? old : other));
}

/** Exchanges the word with the first meaning. */
export function swapSides(layout: Layout): Layout {
  return layout.map((role, at) => (role && layout.indexOf(role) === at && SWAPPED[role]) || role);
}
