import { withPlainBreaks } from './rows';

const FRONT_MATTER = /^\ufeff?---\n(?:(?:[\w-]+:|\s+- ).*\n){1,30}---(?=\n|$)/;
/** A Kindle's clipping: the book, a line that places it, a gap, the words, and a rule. */
const CLIPPING = /^.*\n- .*\|.*\n\n\p{P}*(.*?)\p{P}*\n={10}$/gmu;

/** A list less what a program has put around it. Lines keep their numbers. */
export function unwrapped(source: string): string {
  const text = withPlainBreaks(source).replace(FRONT_MATTER, (matter) => matter.replace(/.+/g, ''));
  return text.includes('\n==========') ? text.replace(CLIPPING, '\n\n\n"$1"\n') : text;
}
