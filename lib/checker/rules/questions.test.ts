import { itFixes, itLeavesAlone } from '@/tests/evaluation/rule-cases';

itFixes(`
  ¿[Donde>Dónde] vives?
  [como>cómo] te llamas?
  ¿De [donde>dónde] eres?
  hola, [que>qué] tal?
  ¿[Cuanto>Cuánto] cuesta?
  ¿[Porque>Por qué] estudias español?
  Necesito dinero [por>para] viajar.
  No sé [donde>dónde] está.
  ¿[Qué>Cuál] es tu nombre?
  ¿[Qué>Cuál] es tu comida favorita?
`);

itLeavesAlone(`
  ¿Cuando llegues, me llamas?
  ¿Que si quiero café?
  ¿Crees que llueve?
  ¿Qué es una tapa?
  Cuanto más leo, menos entiendo.
  Ven cuanto antes.
  Sé que tienes razón.
  dónde está la estación
  ¿Es tan alto como tú?
  Cuando puedo, corro, ¿y tú?
`);
