import { byEndings } from '@/lib/core/marks/by-endings';
import type { Inflection } from '@/lib/core/ports/inflection';

/** A short stem with one vowel would have doubled its consonant: "hoping" is of hope, not hop. */
const WOULD_DOUBLE = /^(?:[^aeiou]*|s?qu)[aeiou][^aeiouwxy]$/;

function stemsOf(stem: string): string[] {
  if (!/[aeiouy]/.test(stem)) return [];
  if (WOULD_DOUBLE.test(stem)) return [`${stem}e`];
  return /([^aeiousfz])\1$/.test(stem) ? [stem, stem.slice(0, -1)] : [stem, `${stem}e`];
}

function lessS(word: string): string[] {
  if (/..ies$/.test(word)) return [`${word.slice(0, -3)}y`, word.slice(0, -1)];
  if (/(?:s|x|z|ch|sh|o)es$/.test(word)) return [word.slice(0, -1), word.slice(0, -2)];
  return /..[^s']s$/.test(word) ? [word.slice(0, -1)] : [];
}

/** Elsewhere -er makes a noun, so only these are compared. */
const GRADED =
  /^(?:big|small|tall|short|long|old|young|new|fast|slow|high|low|hot|cold|warm|cool|cheap|rich|poor|strong|weak|hard|soft|dark|bright|deep|wide|large|nice|late|close|safe|simple|quick|quiet|loud|great|near|thin|thick|fat|sad|wet|sweet|smart|kind|clear|fresh|few|tough|.+y)$/;

function nominalsOf(word: string): string[] {
  if (word.endsWith("'s")) return [word.slice(0, -2)];
  const [, stem] = /^(.{3,}?)(?:er|est)$/.exec(word) ?? [];
  if (!stem) return lessS(word);
  if (stem.endsWith('y')) return [];
  return stemsOf(stem.replace(/i$/, 'y')).filter((each) => GRADED.test(each));
}

function verbsOf(word: string): string[] {
  if (/..ied$/.test(word)) return [`${word.slice(0, -3)}y`];
  if (word.endsWith('eed')) return word.length > 5 ? [word.slice(0, -1)] : [];
  const [, stem] = /^(.{2,})(?:ed|ing)$/.exec(word) ?? [];
  return stem ? stemsOf(stem) : lessS(word);
}

export const inflection: Inflection = byEndings({
  nominals: nominalsOf,
  verbs: verbsOf,
  irregularNominals: `man: men; woman: women; child: children; foot: feet; tooth: teeth; mouse: mice;
    goose: geese; person: people; knife: knives; wife: wives; life: lives; leaf: leaves; half: halves;
    shelf: shelves; wolf: wolves; thief: thieves; loaf: loaves; good: better best; bad: worse worst;
    far: farther farthest furthest`,
  irregularVerbs: `be: am is are was were been being isn't aren't wasn't weren't; have: has had hasn't haven't;
    do: does did done doing don't doesn't didn't; go: goes went gone going; live: lives; leave: leaves left;
    say: said; make: made; get: got gotten; know: knew known; think: thought; take: took taken;
    see: saw seen; come: came; become: became; give: gave given; forgive: forgave forgiven; find: found;
    tell: told; feel: felt; bring: brought; begin: began begun; keep: kept; hold: held;
    write: wrote written; stand: stood; understand: understood; hear: heard; mean: meant; meet: met;
    run: ran; pay: paid; sit: sat; speak: spoke spoken; lead: led; grow: grew grown; lose: lost;
    fall: fell fallen; send: sent; build: built; draw: drew drawn; break: broke broken; spend: spent;
    rise: rose risen; drive: drove driven; buy: bought; wear: wore worn; choose: chose chosen;
    seek: sought; throw: threw thrown; catch: caught; deal: dealt; win: won; forget: forgot forgotten;
    sell: sold; fight: fought; teach: taught; eat: ate eaten; drink: drank drunk; sing: sang sung;
    sleep: slept; fly: flew flown; swim: swam swum; ride: rode ridden; hide: hid hidden; feed: fed;
    shake: shook shaken; steal: stole stolen; wake: woke woken; bite: bit bitten; blow: blew blown;
    freeze: froze frozen; hang: hung; lend: lent; ring: rang rung; shoot: shot; show: shown;
    sink: sank sunk; stick: stuck; strike: struck; swear: swore sworn; tear: tore torn; learn: learnt;
    dream: dreamt; burn: burnt; dig: dug; lay: laid; lie: lying lain; die: dying; tie: tying`,
  ownWords: `news evening morning during nothing something anything everything ceiling wedding pudding
    always perhaps sometimes besides goods its his hers ours yours this thus wicked naked hundred sacred
    earring herring let's it's he's she's that's what's there's series species united stocking`,
  seldomVerbs:
    'left saw rose bit shot building meeting feeling painting interesting boring clothes',
  beforeNouns: 'a an the my your his our their',
  beforeVerbs: `i you he she we they who has have had i've we've they've am are i'm we're they're`,
});
