import { itFixes, itLeavesAlone } from '@/tests/evaluation/rule-cases';

itFixes(`
  Yo [tambien>también] quiero café.
  Hablo un poco de [espanol>español].
  El examen es muy [dificil>difícil].
  Estoy [occupado>ocupado] hoy.
  Mi clase es [differente>diferente].
  Es muy [important>importante].
  Quiero una [cervesa>cerveza].
  Voy al [resturante>restaurante].
  Un café, [porfavor>por favor].
  No [sabo>sé] nada.
  Yo [teno>tengo] dos gatos.
  Nosotros [quieremos>queremos] pagar.
  ¿Qué [hicistes>hiciste] ayer?
  Ella [dormió>durmió] bien.
  He [escribido>escrito] una carta.
  Yo [penso>pienso] mucho.
  Ayer [llamè>llamé] a mi madre.
`);

itLeavesAlone(`
  me llamo kaito y vivo en leeds
  mi nombre es marla
  soy de boston
  hola, soy priya
  Vivo en Sacramento con Jenna.
  ¿Cómo se dice "spoon" en español?
  ¿Qué significa 'nevertheless'?
  como se dice table
  ¿Vos tenés hermanos?
  Mirá, sentate y decime qué querés.
  vos podes venir
  Quiero un cafecito y un pastelito.
  Mi abuelita está contentísima.
  Ahorita voy por un elote, güey.
  Es superinteresante.
  jajaja siii
  I do not understand, can you repeat that?
  Escríbeme a ana@example.com o mira www.example.com/menu
  Dímelo otra vez, explicándomelo despacio.
`);
