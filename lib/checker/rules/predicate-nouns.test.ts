import { itFixes, itLeavesAlone } from '@/tests/evaluation/rule-cases';

itFixes(`
  [Este>Esta] es mi casa.
  Ella es [un>una] estudiante muy buena.
  Mi madre es [profesor>profesora].
`);

itLeavesAlone(`
  Este es mi hermano.
  Ella es un genio.
  Esto es una silla.
  Mi hermana es médico.
`);
