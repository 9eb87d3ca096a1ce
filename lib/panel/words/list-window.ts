/** A text box slows down with every line that it holds, so a long list is shown a part at a time. */
export const WINDOW_LINES = 300;
const MOST_SHOWN_WHOLE = 2 * WINDOW_LINES;

/** A list, and the part of it that is in the box. */
export interface ListWindow {
  before: string;
  shown: string;
  after: string;
  linesBefore: number;
  linesAfter: number;
}

export const wholeText = ({ before, shown, after }: ListWindow): string => before + shown + after;

/** Shows the part that holds `line`, counted from 1. */
export function windowAt(text: string, line: number): ListWindow {
  const lines = text.split('\n');
  if (lines.length <= MOST_SHOWN_WHOLE) {
    return { before: '', shown: text, after: '', linesBefore: 0, linesAfter: 0 };
  }
  const start = Math.floor((Math.min(line, lines.length) - 1) / WINDOW_LINES) * WINDOW_LINES;
  const shown = lines.slice(start, start + WINDOW_LINES).join('\n');
  const offset = lines.slice(0, start).reduce((sum, each) => sum + each.length + 1, 0);
  return {
    before: text.slice(0, offset),
    shown,
    after: text.slice(offset + shown.length),
    linesBefore: start,
    linesAfter: Math.max(0, lines.length - start - WINDOW_LINES),
  };
}

export function withShown(window: ListWindow, shown: string): ListWindow {
  const edited = { ...window, shown };
  const isTooLong = shown.split('\n', MOST_SHOWN_WHOLE + 1).length > MOST_SHOWN_WHOLE;
  return isTooLong ? windowAt(wholeText(edited), window.linesBefore + 1) : edited;
}
