import { itFixes, itLeavesAlone } from '@/tests/evaluation/rule-cases';

itFixes(`
  Voy [a el>al] cine.
  Vengo [de el>del] trabajo.
  Hablo español [y>e] inglés.
  Siete [o>u] ocho.
`);

itLeavesAlone(`
  Soy de El Salvador.
  Se lo di a él.
  Quiero agua y hielo.
`);
