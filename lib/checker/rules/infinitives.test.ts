import { itFixes, itLeavesAlone } from '@/tests/evaluation/rule-cases';

itFixes(`
  Quiero [voy>ir] al cine.
  Me gusta [cantando>cantar].
  Tengo que [trabajo>trabajar].
  Antes de [comiendo>comer], me lavo las manos.
  [Nadando>Nadar] es divertido.
  Estoy [estudiar>estudiando] español.
  Nunca he [comí>comido] paella.
  Me [a>ha] gustado mucho.
  Quiero [me sentar>sentarme].
`);

itLeavesAlone(`
  Lo que quiero es dormir.
  Si puedo voy.
  Necesito ayuda.
  Quiero vino.
  Voy a casa.
  Voy caminando.
  Es de hace años.
`);
