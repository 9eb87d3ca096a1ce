import { itFixes, itLeavesAlone } from '@/tests/evaluation/rule-cases';

itFixes(`
  [Yo gusto>Me gusta] el café.
  [Yo me>Me] gusta bailar.
  [Ella>A ella] le gusta leer.
  [Mi>A mi] madre le encanta cocinar.
  Me [gusta>gustan] los perros.
  ¿Te [gustan>gusta] el fútbol?
  Me [gusto>gusta] viajar.
  [Mi>Me] gusta la pizza.
  A mis padres [le>les] gusta viajar.
  Me [duele>duelen] los pies.
  Me [amo>encanta] bailar.
  [Yo no gusto>No me gusta] el té.
  Me [gustar>gusta] el cine.
`);

itLeavesAlone(`
  Me gustas mucho.
  Me gustan el cine y la música.
  Me gusta correr y nadar.
  Ella le gusta.
  ¿Te gusto?
  Mucho gusto.
  El gusto es mío.
  Me gustaría un café.
  A mí también me gusta.
`);
