import { itFixes, itLeavesAlone } from '@/tests/evaluation/rule-cases';

itFixes(`
  Tengo [un>una] pregunta.
  [La>El] problema es grande.
  Me duele [el>la] mano.
  [La>El] agua está fría.
  [Mi>Mis] padres viven aquí.
  [Mis>Mi] familia es grande.
  Tengo muchos [amigo>amigos].
  Tengo dos [hermano>hermanos].
  Hay [mucho>muchas] personas.
  Voy [al>a la] playa.
  Voy [a la>al] parque.
  Corro [todo>todos] los días.
  [Buenos>Buenas] noches.
  [Buenas>Buenos] días.
  ¿[Cuántos>Cuántas] hermanas tienes?
  Es una [abogado>abogada].
`);

itLeavesAlone(`
  El águila tiene un ala rota.
  La foto del mapa es un problema.
  Ella la ayuda.
  Los lunes trabajo.
  Tengo un poco de hambre.
  La estudiante y el artista hablan.
  Me gustan sobre todo las frutas.
  Son las dos de la tarde.
  La capital tiene mucho capital.
  A la una comemos.
  Trabajo mucho los sábados.
  Habitación doce, por favor.
`);
