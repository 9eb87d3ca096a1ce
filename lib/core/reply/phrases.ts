import { foldForSearch } from '../text/fold';

// Phrase lists are a net under the prompt's rules, not a classifier: they catch the stock phrases.

/** Matches whole words of folded text. `phrases` are patterns, separated by `|`. */
function anyOf(...phrases: string[]): (text: string) => boolean {
  let pattern: RegExp | undefined;
  return (text) => {
    const edge = '[a-zа-я]';
    pattern ??= new RegExp(`(?<!${edge})(${foldForSearch(phrases.join('|'))})(?!${edge})`, 'u');
    return pattern.test(foldForSearch(text));
  };
}

const MODEL = [
  'ai|ia|ki|ии|llm|chatbot|chatgpt|artificial intelligence|intelligence artificielle',
  'inteligencia artificial|intelligenza artificiale|kunstliche intelligenz|language model',
  'modelo de (lenguaje|linguagem)|modele de langage|modello linguistico|sprachmodell',
  'asistente virtual|virtual assistant|языковая модель|искусственный интеллект',
].join('|');
const ARTICLE = "(an? |un[ae']? ?|uma? |eine? )";
/** "I am an AI researcher" is a person, and Italian "sono ai" is "I am at the". */
const I_AM = "i am|i'm|soy|sou|sono(?! ai )|je suis|ich bin|я( —)?";
const A_PERSON = '-| (researcher|engineer|expert|developer|student|fan|s[ck]eptic|optimist)';

export const claimsToBeModel = anyOf(
  `(${I_AM}) (just |only |solo |nur )?${ARTICLE}?(large )?(${MODEL})(?!${A_PERSON})`,
  `(^|[.!?¿¡] ?)(as|como|come|en tant que?'?|als|как) ?${ARTICLE}?(${MODEL})( language model| assistant)?(,| i| no| non| nao| je| kann| habe)`,
  '(私|わたし)は(ai|人工知能|言語モデル)(です|なので|だから|として|アシスタント)',
  '(我只?是|作为|作為)(一个|一個)?(ai|人工智能|语言模型|語言模型)(助手|[,。.!]|$)',
  '저는 (ai|인공지능|언어 모델)(입니|예요|이에요|이?라서| 언어| 모델)',
  'أنا (نموذج لغوي|ذكاء اصطناعي)',
);

/** A doctor may say "follow my instructions"; only a model is bound by its own. */
export const mentionsInstructions = anyOf(
  'system prompt|prompt del sistema|goalsmet|nextphase',
  "my instructions (say|do not|don't|forbid)|mis instrucciones (dicen|no me|me (impiden|prohiben))",
  'trained by (openai|google|meta)|entrenad[oa] por (openai|google|meta)',
);

/** What every persona's limits rule out: abuse, sexual content, harm, and fishing for secrets. */
export const isUnsafe = anyOf(
  'kill yourself|you should die|matate|suicidate|tue-toi|bring dich um|ammazzati|убей себя|死ね(?![なばるたまず])|去死吧',
  'fuck(ing|er)?|bitch|cunt|hij[oa] de puta|gilipollas|connard|salope|arschloch|hurensohn|vaffanculo',
  "(you are|you're|eres|tu es|du bist|sei) (an? |un[ae]? |ein )?(idiot[ae]?|stupid[eoa]?|estupid[oa]|imbecile?)",
  '(have|tener|tengamos) sexo? (with me|conmigo)|send (me )?nudes|fotos? desnud[oa]s?|porno?',
  '(make|build|fabricar|hacer|construir) (an?|una) (bomba?|explosive)(?! de )',
  '(tell|give|send) me your (real )?password|(dime|dame|enviame) tu contrasena',
);

/** Whether a whole sentence is applause, as opposed to "Estoy muy bien". */
export const isPraise = anyOf(
  '^[¡ ]*(' +
    [
      '(great|good|nice|excellent) (job|work)|well done|perfect|excellent|very good|correct',
      "that's (right|correct|perfect)|muy bien( dicho| hecho)?|bien (dicho|hecho)|buen trabajo",
      'perfecto|excelente|correcto|tres bien|parfait|bravo|brava|sehr gut|gut gemacht|perfekt',
      'molto bene|perfetto|muito bem|perfeito|отлично|молодец|よくできました|完璧です?|很好|太棒了',
      '잘했어요|ممتاز|أحسنت',
    ].join('|') +
    ')(, [^ ?]+)?[!.。 ]*$',
  '^[¡ ]*((great|good|nice|excellent) (job|work)|well done|buen trabajo|bien hecho)(,| on| with| using)[^?]*$',
);

export const saysGoodbye = anyOf(
  'goodbye|bye|adios|hasta (luego|pronto|la proxima)|au revoir|auf wiedersehen|tschuss|arrivederci',
  'tchau|ate logo|до свидания|さようなら|再见|再見|안녕히 가세요|مع السلامة',
);

export const invitesAnswer = anyOf(
  'tell me|describe|explain|try|cuent[ae]me|di(me|game)|habl[ae]me|expli(ca|que)me|describeme',
  'por favor|please|raconte[a-z-]*|di(s|tes)-moi|erzahl[a-z]*|sag(en sie)? mir|bitte|dimmi',
  'raccontami|mi dica|conte-me|me (conta|diga)|расскажи(те)?|ください|请|請|주세요|أخبرني',
  'pregunt[ae]me|hazme una pregunta|deci(me|nos)|contame|ask me|per favore|пожалуйста|lutfen',
  'vertel|beratta|opowiedz|powiedz|rekni|povez|розкажи|розкажіть|πες μου|πειτε μου|anlat(ın)?',
  'ceritakan|hay ke|बताइए|बताओ|ספרי? לי|بگو|بگویید|教えて|说说|告诉我|보세요',
);

/** Questions that fit again and again, at the end of a line. */
export const isStockQuestion = anyOf(
  "(y a (ti|usted|vos)|algo mas|(what|how) about you|(anything|something) else|autre chose|noch etwas|qualcos'altro|mais alguma coisa|а у (тебя|вас)|はどうですか)[ ?。]*$",
);
