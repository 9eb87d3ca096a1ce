import { oneOf, remembered } from '@/lib/core/marks/form-tables';
import { wordBefore } from '@/lib/core/marks/written-words';
import type { Inflection } from '@/lib/core/ports/inflection';
import { isShortNoun, listedPlurals, singularsOf, withoutHamza } from './inflection-nominals';
import { verbsOf } from './inflection-verbs';

const ARTICLE = 'ال';
/** Common words whose first or last letters only look like something attached. */
const isWhole =
  oneOf(`الى على الذي التي الذين الان الا الله لكن لكنه لكنها لان لانه لانها لماذا لدى لذلك كذلك
  كيف كان كانت كانوا بين بينما بعد بعض فقط فوق هناك هنا ذلك تلك نحن انت انتم انا اين ايضا امام امس اكثر اقل
  تحت نعم نفس نحو يوم يمين يسار وقت ولد وجه وطن وزير وزارة واحد واحدة وسط وراء والد والدة وصل وجد وضع وقف
  وصول وجود وحيد وسيلة ورقة وردة وجبة واجب واسع واضح وظيفة ولاية فهم فريق فرصة فكرة فصل فندق فقير فطور فاكهة فرنسا
  فارغ فلاح فراش فستان بلد بلاد بحر بيت بنت باب بعيد بارد بداية بريد بسيط بطاقة برنامج بناء بقرة بشرة بحيرة بطيء
  لبنان لغة لون لحم ليلة لعبة لطيف لذيذ لباس لقاء لسان لحظة لجنة سلام سيارة سيدة سياسة سنة سائق ساعة سيد
  ملك سمك بنك شريك مكان زمان انسان عنوان قانون تلفزيون زيتون ميدان رمضان لبن سكين تمرين مسكين دين حين
  تاريخ تقرير نظام نهر نور نوم نوع نار ناس نجاح نادي يعني كرسي ثاني ماضي عالي غالي شاي صوت موت زيت
  اكبر اصغر افضل احسن اجمل اسرع احمد احمر اخضر اسود ابيض ازرق اصفر اول اخر احد اسبوع تعب مياه وجوه فواكه`);
const leadsToNoun = oneOf('في إلى الى على عن مع عند بين');
const leadsToVerb = oneOf('لم لن سوف قد لقد');
const PRONOUNS = ['هما', 'كما', 'ها', 'هم', 'هن', 'كم', 'كن', 'نا', 'ني', 'ه', 'ك', 'ي'];

interface Readings {
  nouns: string[];
  verbs: string[];
}

const isWholeWord = (word: string): boolean => isWhole(withoutHamza(word));
const isLongEnough = (stem: string): boolean => stem.length >= 3 || isShortNoun(withoutHamza(stem));

/** A word less each pronoun that it may end in. */
function lessPronoun(word: string, barred: string): string[] {
  if (isWholeWord(word)) return [];
  const pronouns = PRONOUNS.filter((each) => each !== barred && word.endsWith(each));
  return pronouns.map((pronoun) => word.slice(0, -pronoun.length)).filter(isLongEnough);
}

function unjoined(noun: string): string[] {
  // The ending of مكان or قانون counts nothing.
  return isWholeWord(noun) && noun.endsWith('ن') ? [noun] : singularsOf(noun, false);
}

function nounsOf(word: string): string[] {
  if (word.startsWith(ARTICLE) && word.length >= 4 && !isWholeWord(word)) {
    // الكتب is the plural of كتاب before it is anything spelt كتب.
    const noun = word.slice(ARTICLE.length);
    return [...listedPlurals(withoutHamza(noun)), ...unjoined(noun)];
  }
  if (isWholeWord(word)) return unjoined(word);
  // The alef of an indefinite object: كتابا.
  const lessAlef =
    /[^ا]ا$/.test(word) && word.length >= 4 ? singularsOf(word.slice(0, -1), false) : [];
  const owned = lessPronoun(word, 'ني').flatMap((stem) => singularsOf(stem, true));
  return [...singularsOf(word, false), ...owned, ...lessAlef];
}

function conjugationsOf(word: string): string[] {
  if (word.startsWith(ARTICLE) && !word.startsWith('الت')) return [];
  if (isWholeWord(word) && !word.startsWith('كان')) return [word];
  const objects = lessPronoun(word, 'ي').flatMap((stem) => verbsOf(stem, true));
  return [word, ...verbsOf(word, false), ...objects];
}

/** The word itself comes first, then what is left with less and less of it. */
const read = remembered((written): Readings => {
  const [nouns, verbs]: [string[], string[]] = [[], []];
  const isLinked = /^[وف].{2}/.test(written) && !isWholeWord(written);
  for (const word of isLinked ? [written, written.slice(1)] : [written]) {
    nouns.push(...nounsOf(word));
    verbs.push(...conjugationsOf(word));
    const rest = word.slice(1);
    if (isWholeWord(word) || !isLongEnough(rest)) continue;
    if (word.startsWith('لل')) nouns.push(...nounsOf(`ا${rest}`), ...nounsOf(`ال${rest}`));
    else if (/^[بل]|^كال/.test(word)) nouns.push(...nounsOf(rest));
    if (/^ل[يتنأ]/.test(word)) verbs.push(...conjugationsOf(rest).slice(1));
  }
  // A word that was saved with its article is a noun, and its key keeps the article.
  return { nouns: [...new Set(nouns)].flatMap((noun) => [noun, ARTICLE + noun]), verbs };
});

function lemmasOf(word: string): string[] {
  const { nouns, verbs } = read(word);
  return [...nouns, ...verbs];
}

export const inflection: Inflection = {
  lemmasOf,
  lemmasAt(words, at) {
    const word = words[at]?.lower ?? '';
    const before = wordBefore(words, at)?.lower;
    if (leadsToVerb(before)) return [word, ...read(word).verbs];
    return [word, ...(leadsToNoun(before) ? read(word).nouns : lemmasOf(word))];
  },
  fold: withoutHamza,
  // Many courses list a verb as "he does".
  guessesFor: (word) =>
    /^ي.{3,}$/.test(word) && !isWholeWord(word) ? verbsOf(word, false).slice(0, 1) : [],
};
