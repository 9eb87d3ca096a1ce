import { itFixes, itLeavesAlone } from '@/tests/evaluation/rule-cases';

itFixes(`
  [Soy>Tengo] veinte años.
  Yo [soy>tengo] 25 años.
  ¿Cuántos años [eres>tienes]?
  Tengo treinta [años viejo>años].
  [Estoy>Tengo] hambre.
  [Estoy muy hambre>Tengo mucha hambre].
  [Es>Hace] calor hoy.
  [Están>Hay] muchos parques en mi ciudad.
  [Habían>Había] muchas personas.
`);

itLeavesAlone(`
  Soy dos años mayor.
  Son diez años de trabajo.
  El café está frío.
  Habían comido ya.
  Hay un banco cerca.
`);
