/** What comparing two texts needs to know of a language. Lists are split at spaces; `_` joins a phrase. */
export interface WritingRules {
  /** Marked letters that the alphabet counts as letters of their own, not as accented ones. */
  ownLetters?: string;
  /** Only for languages in which a sentence may go without its subject pronoun. */
  subjectPronouns?: string;
  /** The pronouns also serve as objects, so only one that opens a clause is surely a subject. */
  pronounsDoubleAsObjects?: boolean;
  /** After these a pronoun is no subject. */
  prepositions?: string;
  /** Before these a pronoun is only part of the subject: "ella y yo". */
  pronounLinks?: string;
  /** Verbs like gustar: a subject pronoun just before them is a mistake, not a matter of style. */
  invertedVerbs?: string;
  negationsBefore?: string;
  /** A closing `*` stands for any ending. */
  negationsAfter?: string;
  /** Words that merely end like a negation, in scripts without spaces. */
  notNegations?: string;
  /** Shortened words that end at their apostrophe: the l' of l'ami. */
  elisions?: RegExp;
  /** Natives themselves differ over where the spaces go. */
  looseSpacing?: boolean;
}

const ENGLISH_NEGATIONS =
  "not never cannot don't doesn't didn't isn't aren't wasn't weren't can't won't wouldn't " +
  "couldn't shouldn't haven't hasn't hadn't ain't dont doesnt didnt";
const GERMAN_NEGATIONS = 'nicht nichts nie niemals kein keine keinen keinem keiner keines';
const DUTCH_NEGATIONS = 'niet niets geen nooit';
const SWEDISH_NEGATIONS = 'inte ej aldrig ingen inget inga';

const RULES: Record<string, WritingRules> = {
  es: {
    subjectPronouns:
      'yo tú vos él ella usted nosotros nosotras vosotros vosotras ellos ellas ustedes',
    prepositions: 'a ante con contra de desde en entre hacia hasta para por según sin sobre',
    pronounLinks: 'y e o u ni mismo misma mismos mismas',
    invertedVerbs:
      'gusta* gustó encanta encantan encantaba* encantó encantaría interesa interesan duele duelen fascina fascinan apetece',
    negationsBefore: 'no nunca jamás tampoco ni',
    negationsAfter: 'nunca jamás',
  },
  en: { negationsBefore: `no ${ENGLISH_NEGATIONS}`, negationsAfter: "not never n't" },
  fr: {
    negationsBefore: "ne n' pas jamais aucun aucune ni",
    negationsAfter: 'pas jamais rien guère aucun aucune',
    elisions: /^([cdjlmnst]|.*qu)$/,
  },
  de: { negationsBefore: GERMAN_NEGATIONS, negationsAfter: GERMAN_NEGATIONS },
  it: {
    subjectPronouns: 'io tu lui lei egli ella noi voi loro essi esse',
    prepositions: 'a con da di fra in per su tra senza verso il la i le',
    pronounLinks: 'e ed o stesso stessa',
    invertedVerbs: 'piace piacciono piaceva* piacerebbe',
    negationsBefore: 'non mai neanche nemmeno neppure mica',
    negationsAfter: 'mai mica',
    elisions: /^([cdlmnstv]|.*ll|un|quest|dov|com|cos|anch|senz|po)$/,
  },
  pt: {
    subjectPronouns: 'eu tu você ele ela nós vós vocês eles elas',
    prepositions: 'a com contra de em entre para pra por sem sobre',
    pronounLinks: 'e ou nem mesmo mesma',
    negationsBefore: 'não nunca jamais nem tampouco',
    negationsAfter: 'nunca jamais',
  },
  nl: { negationsBefore: DUTCH_NEGATIONS, negationsAfter: DUTCH_NEGATIONS },
  sv: { ownLetters: 'åäö', negationsBefore: SWEDISH_NEGATIONS, negationsAfter: SWEDISH_NEGATIONS },
  pl: {
    ownLetters: 'ąćęńóśźż',
    subjectPronouns: 'ja ty on ona ono my wy oni one',
    pronounLinks: 'i lub albo',
    negationsBefore: 'nie nigdy ani',
  },
  cs: {
    ownLetters: 'čďěňřšťž',
    subjectPronouns: 'já ty on ona ono my vy oni ony',
    pronounLinks: 'a i nebo',
    negationsBefore: 'ne nikdy ani není',
  },
  ru: { negationsBefore: 'не ни нет никогда нельзя' },
  uk: { negationsBefore: 'не ні немає ніколи' },
  el: {
    subjectPronouns: 'εγώ εσύ αυτός αυτή αυτό εμείς εσείς αυτοί αυτές αυτά',
    pronounsDoubleAsObjects: true,
    pronounLinks: 'και κι ή ο η το οι τα',
    negationsBefore: 'δεν δε μην μη όχι ποτέ ούτε',
  },
  tr: {
    ownLetters: 'çğöşü',
    subjectPronouns: 'ben sen o biz siz onlar',
    pronounLinks: 've ile veya de da',
    negationsBefore: 'asla',
    negationsAfter: 'değil* degil* yok yoktu yoktur',
  },
  ar: {
    subjectPronouns: 'أنا انا أنت انت هو هي نحن أنتم أنتن أنتما هم هن هما',
    pronounLinks: 'و أو',
    negationsBefore: 'لا لم لن ما ليس ليست لست لسنا ليسوا مش غير ولا ولم ولن وما وليس',
  },
  he: {
    subjectPronouns: 'אני אתה את הוא היא אנחנו אתם אתן הם הן',
    pronounsDoubleAsObjects: true,
    negationsBefore: 'לא אין אל אינני איני אינו אינה ולא שלא',
  },
  fa: {
    subjectPronouns: 'من تو او ما شما آنها ایشان',
    pronounsDoubleAsObjects: true,
    pronounLinks: 'و یا را',
    negationsBefore: 'نه هرگز',
    negationsAfter: 'نیست* نبود* نمی*',
    looseSpacing: true,
  },
  hi: {
    subjectPronouns: 'मैं तू तुम आप हम वह वे',
    pronounLinks: 'और या को से ने का की के',
    negationsBefore: 'नहीं न मत',
    negationsAfter: 'नहीं मत',
  },
  zh: {
    subjectPronouns: '我们 你们 他们 她们 咱们 我們 你們 他們 她們 我 你 您 他 她',
    pronounsDoubleAsObjects: true,
    pronounLinks: '的 和 跟 与 與 们 們',
    negationsBefore: '不 没 沒 没有 沒有 不是 不要 不会 不會 不能 不想 不太 别 別 未 并非',
    notNegations: '特别 特別 分别 分別 告别 区别 要不 有没有 有沒有 是不是',
  },
  ja: {
    subjectPronouns:
      '私たちは 私は わたしは 僕は ぼくは 俺は あなたは 君は 彼らは 彼女は 彼は 私が 僕が',
    negationsAfter:
      'ない なかった ません じゃない じゃなかった じゃありません ではない ではなかった ' +
      'ではありません くない くなかった くありません わけではない わけじゃない のではない んじゃない',
  },
  ko: {
    subjectPronouns: '저는 나는 제가 내가 너는 당신은 그는 그녀는 우리는 저희는 그들은',
    negationsBefore: '안 못',
    negationsAfter: '않* 아니* 아닙* 아닌* 못해* 못했* 못합*',
    looseSpacing: true,
  },
  th: {
    subjectPronouns: 'พวกเขา ผม ฉัน ดิฉัน คุณ เขา เธอ เรา',
    pronounsDoubleAsObjects: true,
    pronounLinks: 'และ กับ',
    negationsBefore: 'ไม่ ไม่ได้ ไม่ใช่ ไม่เคย อย่า',
    negationsAfter: 'ไม่ได้ ไม่เป็น',
  },
  vi: {
    ownLetters: 'ăâêôơư',
    negationsBefore: 'không chưa chẳng đừng không_phải',
  },
  id: { negationsBefore: 'tidak tak bukan belum jangan nggak' },
  da: { ownLetters: 'å', negationsBefore: 'ikke aldrig', negationsAfter: 'ikke aldrig' },
  nb: { ownLetters: 'å', negationsBefore: 'ikke aldri', negationsAfter: 'ikke aldri' },
  fi: { ownLetters: 'åäö', negationsBefore: 'en et ei emme ette eivät' },
  ro: { ownLetters: 'ăâîșț', negationsBefore: 'nu niciodată' },
};

/** The language of a tag, without its region or script: `es` for `es-MX`. */
export function baseLanguage(tag: string): string {
  return tag.toLowerCase().split(/[-_]/)[0] ?? '';
}

export function writingRulesOf(language: string): WritingRules {
  return RULES[baseLanguage(language)] ?? {};
}
