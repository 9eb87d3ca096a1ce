import { defaultVerifierFor } from '@/lib/content/default-settings';
import { providerOf } from '@/lib/content/providers';
import type { ChatModel } from '@/lib/core/ports/chat-model';
import { tidyBaseUrl } from '@/lib/core/server-address';
import type { ServerModel } from '@/lib/core/settings';
import { createOpenAiModel } from '@/lib/models/openai/openai-model';

function open(choice: ServerModel, showsAnswers: boolean): ChatModel {
  const model = createOpenAiModel({ ...choice, apiKey: process.env.OPENAI_API_KEY });
  if (!showsAnswers) return model;
  return {
    ...model,
    async complete(request) {
      const start = Date.now();
      let shown = 0;
      process.stdout.write(`    ${request.format.name}: `);
      // Printed as it comes, since an answer that fails is the one most worth reading.
      function onText(textSoFar: string) {
        process.stdout.write(textSoFar.slice(shown).replace(/\s+/g, ' '));
        shown = textSoFar.length;
        request.onText?.(textSoFar);
      }
      return model
        .complete({ ...request, onText })
        .finally(() => console.log(` (${Math.round((Date.now() - start) / 1000)} s)`));
    },
  };
}

/** Null unless the environment names a server and a model: there is no default host. */
export function modelsFromEnvironment(showsAnswers: boolean) {
  const { WXT_BASE_URL, WXT_TUTOR_MODEL, WXT_VERIFIER_MODEL } = process.env;
  if (!WXT_BASE_URL) return null;
  const server = {
    kind: 'server',
    provider: 'custom',
    baseUrl: tidyBaseUrl(WXT_BASE_URL),
  } as const;
  const model = WXT_TUTOR_MODEL || providerOf(server).tutorModel;
  if (!model) return null;
  const tutor = { ...server, model };
  const verifier = { ...server, model: WXT_VERIFIER_MODEL || defaultVerifierFor(tutor).model };
  return { model: open(tutor, showsAnswers), verifierModel: open(verifier, showsAnswers) };
}
