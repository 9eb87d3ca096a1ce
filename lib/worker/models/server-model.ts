import type { ChatModel } from '@/lib/core/ports/chat-model';
import { CONCESSIONS } from '@/lib/core/provider';
import type { ServerModel } from '@/lib/core/settings';
import type { ConcessionMemory } from '@/lib/models/openai/concessions';
import { createOpenAiModel } from '@/lib/models/openai/openai-model';
import { concessionsDocument } from '@/lib/storage/model-documents';
import type { Store } from '@/lib/storage/store';
import { apiKeyFor } from './api-keys';
import { withHostAccess } from './host-access';

async function concessionMemory(store: Store, choice: ServerModel): Promise<ConcessionMemory> {
  const name = `${choice.baseUrl} ${choice.model}`;
  const stored = (await store.get(concessionsDocument))?.byModel[name] ?? [];
  return {
    known: CONCESSIONS.filter((concession) => stored.includes(concession)),
    remember: (learnt) =>
      store
        .transact(async (transaction) => {
          const { byModel = {} } = (await transaction.get(concessionsDocument)) ?? {};
          const all = [...new Set([...(byModel[name] ?? []), ...learnt])];
          transaction.put(concessionsDocument, { byModel: { ...byModel, [name]: all } });
        })
        // Failing to remember costs one refused request, which is not worth losing an answer for.
        .catch(() => undefined),
  };
}

/** With the key that is saved for its origin, unless one is given to try. */
export async function openServerModel(
  store: Store,
  choice: ServerModel,
  keyToTry?: string,
): Promise<ChatModel> {
  const [apiKey, memory] = await Promise.all([
    keyToTry || apiKeyFor(store, choice.baseUrl),
    concessionMemory(store, choice),
  ]);
  const model = createOpenAiModel({ ...choice, apiKey, memory });
  return { ...model, complete: (request) => withHostAccess(choice, () => model.complete(request)) };
}
