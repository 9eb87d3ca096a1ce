import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { teacherDecisionSchema } from '@/lib/core/decision';
import { instanceOf, strictSchemaProblem, type JsonSchema } from './json-schema';

const jsonOf = (schema: z.ZodMiniType) => z.toJSONSchema(schema) as JsonSchema;

test.each([
  [z.array(z.string()), /root/],
  [z.object({ inner: z.array(z.object({ note: z.optional(z.string()) })) }), /include 'note'/],
  [z.object({ inner: z.nullable(z.looseObject({})) }), /additionalProperties/],
  [z.object({ anything: z.any() }), /'type'/],
])('a schema that OpenAI would refuse is refused (%#)', (schema, problem) => {
  expect(strictSchemaProblem(jsonOf(schema))).toMatch(problem);
});

test('given fields are completed at every depth, in the schema’s order', () => {
  const given = { tool: { args: { word: 'sol' } }, reply: 'Hola', stray: 1 };
  const instance = instanceOf(jsonOf(teacherDecisionSchema), given) as object;
  expect(Object.keys(instance)).toEqual(Object.keys(teacherDecisionSchema.shape));
  expect(teacherDecisionSchema.parse(instance).tool?.args).toMatchObject({
    word: 'sol',
    fact: null,
  });
});
