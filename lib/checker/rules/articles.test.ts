import { itFixes, itLeavesAlone } from '@/tests/evaluation/rule-cases';

itFixes(`
  Me gusta [música>la música].
  [Vida>La vida] es bella.
  Voy a [playa>la playa].
  Corro todos [días>los días].
  Fui a Perú [año>el año] pasado.
  Quiero [un otro>otro] café.
  Soy [un>] profesor.
`);

itLeavesAlone(`
  Voy a casa.
  Estoy en clase.
  Soy un profesor excelente.
  Mañana es lunes.
  Agua, por favor.
  Mamá está en casa.
  Me gusta Madrid.
`);
