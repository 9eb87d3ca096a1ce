import type { WritingRules } from '../../core/text/writing-rules';

export const writing: WritingRules = {
  negationsBefore: "ne n' pas jamais aucun aucune ni",
  negationsAfter: 'pas jamais rien guère aucun aucune',
  elisions: /^([cdjlmnst]|.*qu)$/,
  abbreviations: 'mm mme mmes mlle pr st ste av bd ex cf env mlles mgr p pp chap fig tél apr',
};
