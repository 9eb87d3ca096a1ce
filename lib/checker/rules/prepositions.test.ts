import { itFixes, itLeavesAlone } from '@/tests/evaluation/rule-cases';

itFixes(`
  Vivo cerca [la>de la] playa.
  Después [comer>de comer], descanso.
  Trabajo [en>el] lunes.
  A las ocho [en>de] la mañana.
  Estoy [a>en] la playa.
  Gracias [para>por] la ayuda.
  Un café, [para>por] favor.
  Viví allí [para>por] dos años.
  Necesito dinero [por>para] viajar.
  Voy [en>de] vacaciones.
`);

itLeavesAlone(`
  Una habitación para dos noches, por favor.
  Quiero reservar para tres días.
  Una mesa para dos.
  Estudio en la mañana.
  Está a la derecha.
  Voy a comer y después dormir.
  Gracias por venir.
`);
