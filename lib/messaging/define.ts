import * as z from 'zod/mini';

export interface RequestShape {
  input: z.ZodMiniType;
  output: z.ZodMiniType;
}

/** The input of a request that needs none, and the output of one that only succeeds or fails. */
export const nothing = z.null();

/** One function for each of a group of requests. */
export type HandlersFor<Requests extends Record<string, RequestShape>> = {
  [Type in keyof Requests]: (
    input: z.output<Requests[Type]['input']>,
  ) => Promise<
    Requests[Type]['output'] extends typeof nothing ? unknown : z.output<Requests[Type]['output']>
  >;
};
