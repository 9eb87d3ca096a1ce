import * as z from 'zod/mini';

export const usageSchema = z.object({
  inputTokens: z.number(),
  outputTokens: z.number(),
  /** An estimate from list prices; null where the price is unknown. */
  costUsd: z.nullable(z.number()),
});
export type Usage = z.infer<typeof usageSchema>;

export const NO_USAGE: Usage = { inputTokens: 0, outputTokens: 0, costUsd: 0 };

export function addUsage(a: Usage, b: Usage): Usage {
  return {
    inputTokens: a.inputTokens + b.inputTokens,
    outputTokens: a.outputTokens + b.outputTokens,
    costUsd: a.costUsd === null || b.costUsd === null ? null : a.costUsd + b.costUsd,
  };
}

/** Errs high: about four Latin letters a token, and up to one token a character elsewhere. */
export function estimateTokens(text: string): number {
  const beyondLatin = text.match(/[^ -\u024f\s]/g)?.length ?? 0;
  return Math.ceil((text.length - beyondLatin) / 3.5 + beyondLatin);
}
