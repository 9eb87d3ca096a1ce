import { itFixes, itLeavesAlone } from '@/tests/evaluation/rule-cases';

itFixes(`
  ¿Vienes [con mí>conmigo]?
  Es para [yo>mí].
  Voy [con tú>contigo].
  [Me>Mi] nombre es Ana.
  [Mi>Me] llamo Ana.
  [Le>Se] lo doy.
  [Amo te>Te amo].
  Quiero [ver lo>verlo].
  [Ella>Su] madre es alta.
`);

itLeavesAlone(`
  Entre tú y yo.
  Voy con mi hermano.
  Yo tengo un perro y yo lo quiero.
  Lo dice ella.
`);
