import { itFixes, itLeavesAlone } from '@/tests/evaluation/rule-cases';

itFixes(`
  Yo [levanto>me levanto] a las siete.
  [Llamo>Me llamo] Ana.
  [Siento>Me siento] bien.
  Nosotros [se>nos] levantamos temprano.
  Quiero [ducharse>ducharme].
`);

itLeavesAlone(`
  Levanto pesas.
  Lo siento mucho.
  Llamo a Ana.
  Me voy a duchar.
  Siento frío.
`);
