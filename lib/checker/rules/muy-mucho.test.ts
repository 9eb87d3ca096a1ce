import { itFixes, itLeavesAlone } from '@/tests/evaluation/rule-cases';

itFixes(`
  tengo [hambre mucho>mucha hambre]
  Hace [calor mucho>mucho calor].
  Tengo [muy>mucha] sed.
  Es [mucho>muy] bonito.
  Me gusta [muy mucho>mucho].
  Es [muy>mucho] mejor.
`);

itLeavesAlone(`
  Es mucho más barato.
  Hace mucho frío.
  El agua está muy fría.
  Es muy tarde.
  Es muy amigo mío.
  Muy bien, gracias.
`);
