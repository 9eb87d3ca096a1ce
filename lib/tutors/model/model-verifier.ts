import * as z from 'zod/mini';
import opinionText from '@/lib/content/prompts/second-opinion.md?raw';
import verifyText from '@/lib/content/prompts/verify.md?raw';
import type { ChatModel, ChatRequest } from '@/lib/core/ports/chat-model';
import type { Verifier } from '@/lib/core/ports/verifier';
import { languageValues } from '@/lib/core/prompt/language-values';
import { settleFinding } from '@/lib/core/settle-finding';
import { wordEdits } from '@/lib/core/text/diff';
import { classifyEdit } from '@/lib/core/text/edit-kind';
import { fillTemplate } from '@/lib/core/text/template';
import { verifierFindingSchema, type OpinionRequest } from '@/lib/core/verification';
import { askModel, requireModel } from './assistant';

/** The sentence comes first, or a model calls it right and then mends it all the same. */
const opinionSchema = z.object({ sentence: z.string(), explanation: z.string() });

function limitsFor({ isLocal }: ChatModel): Pick<ChatRequest, 'timeoutMs' | 'maxAttempts'> {
  // A model on this computer is slow, and trying it again would keep the tutor waiting.
  return isLocal ? { timeoutMs: 240_000, maxAttempts: 2 } : { timeoutMs: 20_000, maxAttempts: 3 };
}

function instruct(
  template: string,
  request: Pick<OpinionRequest, 'language' | 'variety' | 'explanation_language'>,
): string {
  const explanationLanguage = request.explanation_language;
  return fillTemplate(template, languageValues({ ...request, explanationLanguage }));
}

export function createModelVerifier(
  modelFor: (language: string) => Promise<ChatModel | null>,
): Verifier {
  return {
    modelName: async (language) => requireModel(await modelFor(language)).name,

    async verify(request) {
      const model = requireModel(await modelFor(request.language));
      const edits = wordEdits(request.original, request.corrected, request.language);
      const { answer, usage } = await askModel(
        model,
        {
          name: 'verification',
          instructions: instruct(verifyText, request),
          material: { ...request, edits },
          answer: verifierFindingSchema,
          maxOutputTokens: 600,
        },
        limitsFor(model),
      );
      return { finding: settleFinding(answer, request), usage };
    },

    async secondOpinion(request) {
      const model = requireModel(await modelFor(request.language));
      const { answer, usage } = await askModel(
        model,
        {
          name: 'second_opinion',
          instructions: instruct(opinionText, request),
          material: { preceding_lines: request.precedingLines, sentence: request.sentence },
          answer: opinionSchema,
          maxOutputTokens: 600,
          check: ({ sentence }) => (sentence.trim() ? null : '`sentence` is empty.'),
        },
        limitsFor(model),
      );
      const edit = classifyEdit(request.sentence, answer.sentence, request.language);
      const findsMistake = edit === 'words' || edit === 'accents';
      return { opinion: { ...answer, finds_mistake: findsMistake, model: model.name }, usage };
    },
  };
}
