import { itFixes, itLeavesAlone } from '@/tests/evaluation/rule-cases';

itFixes(`
  Depende [en el>del] tiempo.
  Yo sueño [de>con] viajar.
  Voy [comer>a comer] ahora.
  Tengo [estudiar>que estudiar].
  Quiero [a>] ir.
  Necesito [que>] dormir.
  Busco [por>] un hotel.
  Voy [la>a la] playa.
  Salgo [la>de la] oficina a las seis.
`);

itLeavesAlone(`
  Voy en tren.
  Fue decir eso y salir.
  Debe de ser tarde.
  Busqué por todas partes.
  Espero que viajar sea barato.
`);
