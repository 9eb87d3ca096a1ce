import { itFixes, itLeavesAlone } from '@/tests/evaluation/rule-cases';

itFixes(`
  Me gusta la [musica>música].
  Tengo veinte [anos>años].
  Quiero [mas>más] agua.
  Yo [tenia>tenía] un perro.
  Soy de [Mexico>México].
  Ella [hablo>habló] con el jefe.
  Ayer yo [compre>compré] pan.
  Se [quedo>quedó] en casa.
`);

itLeavesAlone(`
  Oímos las campanas de la iglesia.
  Es una criatura imaginaria.
  Vivo en New Mexico.
  Quiere que yo compre pan.
  Hablo con ella todos los días.
  El trabajo de mi padre es duro.
  No me hable así.
`);
