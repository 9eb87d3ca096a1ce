import { itFixes, itLeavesAlone } from '@/tests/evaluation/rule-cases';

itFixes(`
  Quiero [hacer>tomar] una decisión.
  [Juego>Toco] la guitarra.
  ¿Puedo [preguntar>hacer] una pregunta?
  [Tuve un buen tiempo>Pasé un buen rato].
  [Me llamo es>Me llamo] Ana.
  Fui [muchos tiempos>muchas veces].
  Quiero [una vacación larga>unas vacaciones largas].
  No [conozco>sé] nadar.
  Vivo [in>en] una casa.
`);

itLeavesAlone(`
  Hace buen tiempo.
  Sé la respuesta.
  Atiendo a los clientes.
  Juego al fútbol.
  Juego fútbol.
`);
