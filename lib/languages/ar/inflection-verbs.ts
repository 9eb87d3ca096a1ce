import { formTable } from '@/lib/core/marks/form-tables';

/** Verbs are listed as "he did". These stems are those that no pattern gives, or gives wrongly. */
const presentStems =
  formTable(`راى: رى ر; اخذ: اخذ; اكل: اكل; جاء: جيء جيئ; اتى: اتي ات; وصل: صل; وجد: جد;
  وضع: ضع; وقف: قف; وقع: قع; وعد: عد; وصف: صف; ورث: رث; وثق: ثق; وجب: جب; اراد: ريد رد; احب: حب; كان: كن;
  قال: قل; اعطى: عطي عط; استطاع: ستطع; امن: ؤمن; اكد: ؤكد; ادى: ؤدي; اثر: ؤثر`);
const pastStems =
  formTable(`كان: كن; قال: قل; قام: قم; زار: زر; عاد: عد; نام: نم; عاش: عش; باع: بع; خاف: خف;
  مات: مت; سار: سر; صار: صر; طار: طر; فاز: فز; صام: صم; قاد: قد; جاء: جئ; غاب: غب; زاد: زد; ليس: لس;
  اراد: ارد; اضاف: اضف; اجاب: اجب; اقام: اقم; استطاع: استطع; احتاج: احتج; اختار: اختر; استفاد: استفد`);

/** The shapes of a verb's stem: three letters, or those of a derived form. */
const PAST = /^(?:...|.ا..|ا...|ت...|ت.ا..|ان...|ا.ت..|است...?|ترجم|سيطر)$/;
const PRESENT = /^(?:...|.ا..|ت...|ت.ا..|ن...|.ت..|ست...?|ترجم|سيطر)$/;

function fromPresent(stem: string, lostVowel: boolean): string[] {
  const verbs = [...presentStems(stem)];
  if (verbs.length > 0 && stem.length <= 2) return verbs;
  // A final weak letter drops before a plural's ending.
  if (lostVowel && stem.length >= 2) verbs.push(...fromPresent(`${stem}ي`, false), `${stem}ا`);
  if (stem.length === 2 && !/[اوي]/.test(stem)) verbs.push(stem);
  if (!PRESENT.test(stem)) return verbs;
  const pasts = [stem];
  if (/[^ا][وي][^ىي]$/.test(stem)) pasts.unshift(stem.replace(/[وي](?=.$)/, 'ا'));
  else if (stem.endsWith('ي')) pasts.unshift(`${stem.slice(0, -1)}ى`);
  else if (/^..و$/.test(stem)) pasts.unshift(`${stem.slice(0, -1)}ا`);
  else if (/^..ى$/.test(stem)) pasts.push(`${stem.slice(0, -1)}ي`);
  // Of a hollow verb the stem itself is a noun: يقول is not of قول.
  const own = pasts.filter((past) => past !== stem || !/^.[وي][^ىي]$/.test(stem));
  const mayAddAlef = stem.length === 3 || /^(?:ن|.ت|ست)/.test(stem);
  return [...verbs, ...own, ...(mayAddAlef ? own.map((past) => `ا${past}`) : [])];
}

function presentOf(word: string, isJoined: boolean): string[] {
  const [, prefix, rest = ''] = /^س?([يتنا])(.+)$/.exec(word) ?? [];
  if (!prefix) return [];
  const verbs = rest.length > 1 || !isJoined ? fromPresent(rest, false) : [];
  const [, stem, ending = ''] = /^(.+?)(ون|وا|ين|ان|و|ي|ن)$/.exec(rest) ?? [];
  const fits = ending === 'و' ? isJoined : !ending.startsWith('ي') || prefix === 'ت';
  if (stem && fits && /[يت]/.test(prefix)) verbs.push(...fromPresent(stem, /^[وي]/.test(ending)));
  return verbs;
}

function pastOf(word: string, isJoined: boolean): string[] {
  const verbs: string[] = [];
  if (isJoined && word.length >= 3) verbs.push(word, word.replace(/ا$/, 'ى'));
  if (word === 'كنا' || word === 'كن') return ['كان'];
  for (const ending of isJoined
    ? ['ت', 'نا', 'و', 'تمو']
    : ['ت', 'نا', 'وا', 'تم', 'تما', 'تن', 'تا']) {
    if (!word.endsWith(ending)) continue;
    const stem = word.slice(0, -ending.length);
    const isThirdPerson = /^(?:ت|وا?|تا)$/.test(ending);
    if (!ending.startsWith('و')) verbs.push(...pastStems(stem));
    if (PAST.test(stem) && !(stem.length > 3 && stem.endsWith('ا'))) verbs.push(stem);
    if (/..ي$/.test(stem)) verbs.push(`${stem.slice(0, -1)}ى`);
    if (/^..و$/.test(stem)) verbs.push(`${stem.slice(0, -1)}ا`);
    if (/.(.)\1$/.test(stem)) verbs.push(stem.slice(0, -1));
    if (isThirdPerson && stem.length >= 2 && !/[وي]$/.test(stem) && pastStems(stem).length === 0) {
      verbs.push(`${stem}ى`);
      if (stem === 'دع') verbs.push('دعا');
    }
  }
  return verbs;
}

/** Takes a word with its hamza. `isJoined` says that an object followed it. */
export function verbsOf(word: string, isJoined: boolean): string[] {
  if (word.endsWith('ة')) return [];
  const plain = word.replace(/^(س?)آ/, '$1اا').replace(/[أإآ]/g, 'ا');
  // "I" is written with a hamza above; without one, the alef opens a noun or a derived form.
  const mayBePresent = !/^س?[اإ]/.test(word);
  return [...pastOf(plain, isJoined), ...(mayBePresent ? presentOf(plain, isJoined) : [])];
}
