import { itFixes, itLeavesAlone } from '@/tests/evaluation/rule-cases';

itFixes(`
  Quiero que tú [vienes>vengas].
  Espero que [tienes>tengas] un buen día.
  Es importante que [estudiamos>estudiemos].
  Quería que [vienes>vinieras].
  No creo que [es>sea] verdad.
  Cuando [tendré>tenga] tiempo, iré.
  Si [tendría>tuviera] dinero, viajaría.
  Cuando [llego>llegue], te llamaré.
`);

itLeavesAlone(`
  Creo que es verdad.
  No sé si iría.
  Espero que estés bien.
  Cuando llego, como algo.
  ¿Para qué quieres eso?
  Lo mejor que tengo es esto.
`);
