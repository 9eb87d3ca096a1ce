import { itFixes, itLeavesAlone } from '@/tests/evaluation/rule-cases';

itFixes(`
  [Soy>Estoy] bien, gracias.
  [Soy>Estoy] muy cansado.
  [Soy>Estoy] en casa.
  ¿Dónde [es>está] el baño?
  [Estoy>Soy] de Canadá.
  ¿De dónde [estás>eres]?
  [Estoy>Soy] estudiante.
  Mi padre [está>es] inteligente.
  [Soy>Estoy] aprendiendo español.
`);

itLeavesAlone(`
  La fiesta es en mi casa.
  ¿Dónde es el concierto?
  Estoy de vacaciones.
  Soy feliz.
  Estoy un poco nervioso.
  El viaje es cansado.
  Fue sorprendido por la lluvia.
  Es aquí.
  Estoy de acuerdo.
`);
