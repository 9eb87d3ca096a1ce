import { itFixes, itLeavesAlone } from '@/tests/evaluation/rule-cases';

itFixes(`
  Visito [mi>a mi] abuela.
  Quiero ver [el>al] médico.
  ¿Conoces [mi>a mi] hermano?
  Escucho [a>] música.
`);

itLeavesAlone(`
  Tengo dos hermanos.
  Busco un médico.
  ¿Qué quiere tu madre?
  Me llama mi madre.
  Visito el museo.
`);
