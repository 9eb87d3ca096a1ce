import * as z from 'zod/mini';
import type { ChatRequest } from '../ports/chat-model';

/** The form that strict structured output takes: closed objects, every field required. */
export function strictFormat(name: string, answer: z.ZodMiniType): ChatRequest['format'] {
  const schema: Record<string, unknown> = { ...z.toJSONSchema(answer) };
  delete schema.$schema;
  return { name, schema };
}
