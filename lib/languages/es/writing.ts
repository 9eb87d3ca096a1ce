import type { WritingRules } from '../../core/text/writing-rules';

export const writing: WritingRules = {
  subjectPronouns:
    'yo tú vos él ella usted nosotros nosotras vosotros vosotras ellos ellas ustedes',
  prepositions: 'a ante con contra de desde en entre hacia hasta para por según sin sobre',
  pronounLinks: 'y e o u ni mismo misma mismos mismas',
  invertedVerbs:
    'gusta* gustó encanta encantan encantaba* encantó encantaría interesa interesan duele duelen fascina fascinan apetece',
  negationsBefore: 'no nunca jamás tampoco ni',
  negationsAfter: 'nunca jamás',
  abbreviations:
    'sr sra srta sres dra lic ing profa av avda pág núm ej aprox sta sto dña ee ud uds vd vds dres sras lcdo lcda arq gral excmo excma ilmo ilma mons pza apdo dpto depto tel págs art cap vol fig cf vs p.ej',
};
