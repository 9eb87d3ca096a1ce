import { align } from './align';
import { segmenterFor } from './segmenters';
import { isSameWriting, readWording } from './wording';

export interface DiffPart {
  kind: 'same' | 'removed' | 'added';
  text: string;
}

interface Passage {
  same: boolean;
  from: string;
  to: string;
}

/** Whole words only, so that joined scripts stay joined. Nothing of either text is lost. */
export function diffWords(before: string, after: string, language: string): DiffPart[] {
  return passages(before, after, language)
    .flatMap(({ same, from, to }): DiffPart[] =>
      same
        ? [{ kind: 'same', text: from }]
        : [
            { kind: 'removed', text: from },
            { kind: 'added', text: to },
          ],
    )
    .filter(({ text }) => text !== '');
}

/** What was replaced by what; `from` is empty for an insertion and `to` for a deletion. */
export function wordEdits(
  before: string,
  after: string,
  language: string,
): { from: string; to: string }[] {
  return passages(before, after, language)
    .filter(({ same }) => !same)
    .map(({ from, to }) => ({ from: from.trim(), to: to.trim() }))
    .filter(
      ({ from, to }) => !isSameWriting(readWording(from, language), readWording(to, language)),
    );
}

/** Aligns the words first and the spaces after, since a space would match any other. */
function passages(before: string, after: string, language: string): Passage[] {
  const merged: Passage[] = [];
  const add = (from: string, to: string): void => {
    if (from === '' && to === '') return;
    const same = from === to;
    const last = merged.at(-1);
    if (last?.same === same) {
      last.from += from;
      last.to += to;
    } else {
      merged.push({ same, from, to });
    }
  };
  // What lies between two shared words, less the spaces that both sides have at its ends.
  const addBetween = (from: string, to: string): void => {
    const lead = sharedSpace(/^\s*/, from, to);
    const [restFrom, restTo] = [from.slice(lead.length), to.slice(lead.length)];
    const tail = sharedSpace(/(?<!\s)\s*$/, restFrom, restTo);
    add(lead, lead);
    add(
      restFrom.slice(0, restFrom.length - tail.length),
      restTo.slice(0, restTo.length - tail.length),
    );
    add(tail, tail);
  };
  let beforeEnd = 0;
  let afterEnd = 0;
  for (const stretch of align(
    pieces(before, language),
    pieces(after, language),
    (piece) => piece.segment,
  )) {
    if (!stretch.same) continue;
    for (const [offset, { segment, index }] of stretch.before.entries()) {
      const afterIndex = stretch.after[offset]?.index ?? afterEnd;
      addBetween(before.slice(beforeEnd, index), after.slice(afterEnd, afterIndex));
      add(segment, segment);
      beforeEnd = index + segment.length;
      afterEnd = afterIndex + segment.length;
    }
  }
  addBetween(before.slice(beforeEnd), after.slice(afterEnd));
  return merged;
}

function sharedSpace(edge: RegExp, from: string, to: string): string {
  const space = edge.exec(from)?.[0] ?? '';
  return space === edge.exec(to)?.[0] ? space : '';
}

function pieces(text: string, language: string): { segment: string; index: number }[] {
  // Some engines give each segment its own copy of the whole text, so the segments are not kept.
  return Array.from(segmenterFor(language, 'word').segment(text), ({ segment, index }) => ({
    segment,
    index,
  })).filter(({ segment }) => segment.trim());
}
