import { itFixes, itLeavesAlone } from '@/tests/evaluation/rule-cases';

itFixes(`
  Mi [favorita comida>comida favorita] es la pizza.
  Tengo un [rojo coche>coche rojo].
  Es mi [amigo mejor>mejor amigo].
  Me gusta la clase [español>de español].
`);

itLeavesAlone(`
  Es un viejo amigo.
  Mi favorito es el azul.
`);
