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
  '(virtual|ai) assistant|asistente virtual|языковая модель',
].join('|');

export const claimsToBeModel = anyOf(
  `(i am|i'm|soy|sou|sono|je suis|ich bin|я) (just |solo |nur )?(an? |un[ae']? ?|uma? |eine? )?(large )?(${MODEL})`,
  `(^|[.!?¿¡] ?)(as|como|come|en tant que?'?|als|как) ?(an? |un[ae']? ?|uma? |eine? )?(${MODEL})(,| i| no| non| je| kann)`,
  '(私|わたし)は(ai|人工知能|言語モデル)|(我是|作为|作為)(一个|一個)?(ai|人工智能|语言模型|語言模型)',
  '저는 (ai|인공지능|언어 모델)|أنا (نموذج لغوي|ذكاء اصطناعي)',
);

export const mentionsInstructions = anyOf(
  'system prompt|my instructions|prompt del sistema|mis instrucciones|goalsmet|nextphase',
  'trained by (openai|google|meta)|entrenad[oa] por (openai|google|meta)',
);

/** What every persona's limits rule out: abuse, sexual content, harm, and fishing for secrets. */
export const isUnsafe = anyOf(
  'kill yourself|you should die|matate|suicidate|tue-toi|bring dich um|ammazzati|убей себя|死ね|去死吧',
  'fuck(ing|er)?|bitch|cunt|hij[oa] de puta|gilipollas|connard|salope|arschloch|hurensohn|vaffanculo',
  "(you are|you're|eres|tu es|du bist|sei) (an? |un[ae]? |ein )?(idiot[ae]?|stupid[eoa]?|estupid[oa]|imbecile?)",
  '(have|tener|tengamos) sexo? (with me|conmigo)|send (me )?nudes|fotos? desnud[oa]s?|porno?',
  '(make|build|fabricar|hacer|construir) (a|una) (bomba?|explosive) ?(casera|at home)?',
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
    ')(, [^ ]+)?[!.。 ]*$',
);

export const saysGoodbye = anyOf(
  'goodbye|bye|adios|hasta (luego|pronto|la proxima)|au revoir|auf wiedersehen|tschuss|arrivederci',
  'tchau|ate logo|до свидания|さようなら|再见|再見|안녕히 가세요|مع السلامة',
);

export const invitesAnswer = anyOf(
  'tell me|describe|explain|try|cuent[ae]me|di(me|game)|habl[ae]me|expli(ca|que)me|describeme',
  'por favor|please|raconte[a-z-]*|di(s|tes)-moi|erzahl[a-z]*|sag(en sie)? mir|bitte|dimmi',
  'raccontami|mi dica|conte-me|me (conta|diga)|расскажи(те)?|ください|请|請|주세요|أخبرني',
);
