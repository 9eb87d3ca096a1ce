import { withPlainBreaks } from './rows';

const FRONT_MATTER = /^\ufeff?---\n(?:(?:[\w-]+:|\s+- ).*\n){1,30}---(?=\n|$)/;
/** A Kindle's clipping: the book, a line that places it, a gap, the words, and a rule. */
const CLIPPING = /^.*\n- .*\|.*\n\n\p{P}*(.*?)\p{P}*\n={10}$/gmu;
/** Note-taking programs keep a card's schedule in a comment under it. */
const COMMENT = /^<!--.*-->$/gm;
/** When a chat's message was sent, and by whom. */
const SENDER =
  /^\u200e?\[?\d{1,4}[./-]\d\d?[./-]\d{1,4},? \d\d?:\d\d(?::\d\d)?(?:\s[ap]\.?\s?m\.?)?(?:\]| -) [^:\n]{1,40}: /gim;
const LABELLED_CARD = /^(?:q|question|front): *(.+)\n(?:a|answer|back): *(.+)$/gim;
/** CC-CEDICT: traditional, simplified, the reading and the senses. */
const DICTIONARY_LINE = /^\S{1,20} (\S{1,20}) (\[[^\]\n]+\]) \/(.+)\/$/gm;

/** A list less what a program has put around it. Lines keep their numbers. */
export function unwrapped(source: string): string {
  const text = withPlainBreaks(source)
    .replace(FRONT_MATTER, (matter) => matter.replace(/.+/g, ''))
    .replace(COMMENT, '')
    .replace(SENDER, '')
    .replace(LABELLED_CARD, '$1\t$2\n')
    .replace(
      DICTIONARY_LINE,
      (_line, word: string, reading: string, senses: string) =>
        `${word}${reading}\t${senses.replaceAll('/', ', ')}`,
    );
  return text.includes('\n==========') ? text.replace(CLIPPING, '\n\n\n"$1"\n') : text;
}
