import type { WritingRules } from '../../core/text/writing-rules';

export const writing: WritingRules = {
  subjectPronouns: 'eu tu você ele ela nós vós vocês eles elas',
  prepositions: 'a com contra de em entre para pra por sem sobre',
  pronounLinks: 'e ou nem mesmo mesma',
  negationsBefore: 'não nunca jamais nem tampouco',
  negationsAfter: 'nunca jamais',
  abbreviations:
    'sr sra srta dra profa eng av pág ex srs sras drs exmo exma sto sta d pe arq profª págs art cap tel aprox v.ex p.ex',
};
