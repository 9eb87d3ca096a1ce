/**
 * Spellings that are common in a language and rarer in others of its script, in lower case. One
 * match proves nothing; over a column of words they tell two languages apart.
 */
export const SPELLINGS: Record<string, RegExp> = {
  cs: /[ěřůčšžýňťď]|[aei]t$|ost$|ní$/,
  da: /[æøå]|^at |(else|hed|lig)$/,
  de: /[äöüß]|sch|tz|pf|ei|cht|(en|ung|ig|lich|eln|ern)$/,
  en: /^to |th|sh|wh|ck|gh|ea|ee|oo|[aeo]w|(ing|[^aeiou]y|[aeo]y|ed|ful|ness|ous|[^aeiou ][dgkpt]|ll|ss|[kv]e)$/,
  es: /[ñáéíóú¿¡]|(^|[^c])ll[aeo]|ue[^ ]|([aei]r(se)?|[^aeo][ao]s?|dad|z)$/,
  fi: /[äö]|aa|ii|uu|kk|yy|(nen|[aiou])$/,
  fr: /[àâçèéêëîïôùûœ]|^[dls]['’]|eau|oi|ou[^s]|(eu[rx]|[ei]r|ette|ier|que|[^aeiou]re)$/,
  id: /^(me[mn]|ber|pe[mnr])|ny|(kan|an|ah|ang|[aiu])$/,
  it: /[àèìòù]|zz|cc|gli|gg|zion|([aei]re|rsi|[^aeo][aio])$/,
  nb: /[æøå]|kj|(else|het|lig)$/,
  nl: /ij|aa|oe|ui|uu|sch|(en|heid|je)$/,
  pl: /[ąćęłńśźżó]|sz|cz|rz|dz|(ny|wy|ka|ek)$/,
  pt: /[ãõçáâéêíóôú]|lh|nh|([aei]r|[^aeo][ao]s?|dade|em)$/,
  ro: /[ăâîșțşţ]|(ul|re|[aiu])$/,
  ru: /[ыэъё]|(ть|ться|ий|ое)$/,
  sv: /[åäö]|^att |(het|lig|ning|[^aeo]a)$/,
  tr: /[çğıöşü]|(m[ae]k|l[iu]k)$/,
  uk: /[іїєґ]|(ти|тися|ння)$/,
  vi: /[ăâđêôơư\u1ea0-\u1ef9]|^(ng|nh|kh)/,
};

/** Codes that programs write for a language that Aparte knows by another. */
export const OTHER_CODES: Record<string, string> = { no: 'nb', iw: 'he', in: 'id' };
