import { itFixes, itLeavesAlone } from '@/tests/evaluation/rule-cases';

itFixes(`
  [El>Él] es mi hermano.
  Voy con [el>él].
  Es para [mi>mí].
  [Mí>Mi] madre cocina bien.
  ¿Y [tu>tú]?
  [Tu>Tú] eres muy amable.
  ¿Dónde [esta>está] el baño?
  ¿Cómo [estas>estás]?
  Mi hermana [esta>está] cansada.
  [Si>Sí], por favor.
  No [se>sé].
  No [se>sé] nadar.
  Quiero un [te>té] con leche.
  Mi [mama>mamá] es alta.
  [Seria>Sería] muy divertido.
`);

itLeavesAlone(`
  El vino es bueno.
  El que busca encuentra.
  Esta casa es grande.
  Prefiero esta.
  Esta con queso, por favor.
  ¿Cuánto cuesta esta?
  Si quieres, vamos.
  No se puede fumar.
  Tu ayuda es importante.
  Es una persona seria y amable.
  Caminamos hacia el mar.
  El ser humano es curioso.
  Para mi cumpleaños quiero un libro.
`);
