import { itFixes, itLeavesAlone } from '@/tests/evaluation/rule-cases';

itFixes(`
  Vivo en una casa [blanco>blanca].
  Tengo los ojos [azul>azules].
  Mi madre es [alto>alta] y [simpático>simpática].
  El agua está [frío>fría].
  Ellos son [inteligente>inteligentes].
  Estamos [cansado>cansados].
  Me gusta la comida [mexicano>mexicana].
  La casa de mis padres es [pequeño>pequeña].
  Fui la semana [pasado>pasada].
`);

itLeavesAlone(`
  Estoy cansada.
  Llegó a casa cansado.
  Tengo una clase de arte aburrida.
  Compré una camisa y un pantalón negros.
  Ella habla rápido.
  Lleva una camisa azul claro.
  Por la noche es bueno descansar.
  Usted es muy simpática.
  Tengo solo una hermana.
  Quiero la cuenta primero.
  Mi hermana limpia el baño.
`);
