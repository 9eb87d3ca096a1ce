import { itFixes, itLeavesAlone } from '@/tests/evaluation/rule-cases';

itFixes(`
  Es mi [primero>primer] día.
  Es un [bueno>buen] amigo.
  Es una [grande>gran] ciudad.
  Tengo [uno>un] hermano.
  Es una [buen>buena] idea.
  Es la [primer>primera] vez.
`);

itLeavesAlone(`
  Bueno, gracias.
  bueno amigo, adiós
  Primero café y luego pan.
  Es el primero de mayo.
  Cada uno paga lo suyo.
`);
