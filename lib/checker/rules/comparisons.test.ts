import { itFixes, itLeavesAlone } from '@/tests/evaluation/rule-cases';

itFixes(`
  Es [más mejor>mejor].
  Tengo más [que>de] diez libros.
  Es [tanto>tan] alto como yo.
  Es más alto [de yo>que yo].
`);

itLeavesAlone(`
  No tengo más que dos euros.
  Es el más alto de mi clase.
`);
