import { itFixes, itLeavesAlone } from '@/tests/evaluation/rule-cases';

itFixes(`
  Yo [ser>soy] de New York.
  Nosotros [vivir>vivimos] en Lima.
  Ayer yo [comer>comí] paella.
  Yo [levantarse>me levanto] a las siete.
  Me [llamar>llamo] Ana.
  yo [tiene>tengo] un perro
  ¿Tú [tiene>tienes] hermanos?
  Mis padres [vive>viven] en Ohio.
  Mi hermano y yo [juegan>jugamos] al tenis.
  La gente [son>es] amable.
  Ella no [quiero>quiere] ir.
  ¿Usted [tienes>tiene] una mesa?
  Mi hermana [tener>tiene] un gato.
  Yo [querer>quiero] un café.
`);

itLeavesAlone(`
  Yo soy de Nueva York.
  Los estudiantes somos pobres.
  Mi comida favorita son los tacos.
  La mayoría son jóvenes.
  Es más alto que yo.
  Para ella bailar es fácil.
  Ana y yo fuimos al cine.
  Esta noche vamos al cine.
  La pizza la comen fría.
  Yo hace años que no fumo.
  Mamá, tengo hambre.
  Ni tú ni yo sabemos.
  Tú come y calla.
`);
