import * as z from 'zod/mini';

export const quizSchema = z.object({});
export type Quiz = z.infer<typeof quizSchema>;
