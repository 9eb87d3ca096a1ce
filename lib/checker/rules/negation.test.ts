import { itFixes, itLeavesAlone } from '@/tests/evaluation/rule-cases';

itFixes(`
  [Tengo>No tengo] nada.
  Yo [también no>tampoco] sé.
  [Me no>No me] gusta.
`);

itLeavesAlone(`
  Nunca como nada.
  De nada.
  No hay nadie.
`);
