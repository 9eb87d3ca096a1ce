import { BUILT_IN_MODEL_NAME, builtInOptions } from '@/lib/core/built-in-model';
import { AparteError } from '@/lib/core/errors';
import type { ChatAnswer, ChatModel, ChatRequest } from '@/lib/core/ports/chat-model';
import { estimateTokens } from '@/lib/core/usage';
import { withBackoff } from '../backoff';
import { startWatchdog } from '../watchdog';

/** Leaves room in a window of 6,000 tokens for the schema, which is read too, and the answer. */
const PROMPT_BUDGET = 3200;
/** The API has no token limit, so a reply that never ends is stopped here, with a wide margin. */
const RUNAWAY_FACTOR = 3;

function tooLarge(): AparteError {
  return new AparteError(
    'too_large',
    `This is more text than ${BUILT_IN_MODEL_NAME} can hold. Start a new conversation, or connect a larger model in Settings.`,
  );
}

function explainFault(error: unknown): AparteError {
  if (error instanceof AparteError) return error;
  switch (error instanceof Error ? error.name : null) {
    case 'QuotaExceededError':
      return tooLarge();
    case 'SyntaxError':
      return new AparteError('malformed', 'The model’s reply could not be read. Try again.');
    case 'NotReadableError':
    case 'NotSupportedError':
      return new AparteError(
        'refused',
        `${BUILT_IN_MODEL_NAME} would not answer that. Put it another way, or connect another model in Settings.`,
      );
    default:
      return new AparteError('unavailable', `${BUILT_IN_MODEL_NAME} failed. Try again.`);
  }
}

async function requireReady(language: string): Promise<void> {
  const availability =
    'LanguageModel' in globalThis
      ? await LanguageModel.availability(builtInOptions(language))
      : 'unavailable';
  if (availability === 'available') return;
  throw new AparteError(
    'needs_model',
    availability === 'unavailable'
      ? `${BUILT_IN_MODEL_NAME} is not available here for this language. Connect another model in Settings.`
      : `${BUILT_IN_MODEL_NAME} is not downloaded yet. Choose it again in Settings to download it.`,
  );
}

export function createBuiltInModel(language: string): ChatModel {
  async function ask(request: ChatRequest, deadline: number): Promise<ChatAnswer> {
    const { signal, feed, stop } = startWatchdog(true, deadline);
    const system = request.messages.find(({ role }) => role === 'system')?.content ?? '';
    const dialogue = request.messages.flatMap(({ role, content }) =>
      role === 'system' ? [] : [{ role, content }],
    );
    const options = { responseConstraint: request.format.schema, signal };
    let session: LanguageModel | undefined;
    try {
      await requireReady(language);
      session = await LanguageModel.create({
        ...builtInOptions(language),
        initialPrompts: [{ role: 'system', content: system }],
        signal,
      });
      const inputTokens =
        session.contextUsage + (await session.measureContextUsage(dialogue, options));
      if (inputTokens + request.maxOutputTokens > session.contextWindow) throw tooLarge();

      let text = '';
      const reader = session.promptStreaming(dialogue, options).getReader();
      for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
        feed();
        text += piece.value;
        if (estimateTokens(text) > request.maxOutputTokens * RUNAWAY_FACTOR) {
          throw new AparteError('cut_off', 'The reply ran on and was cut off. Try again.');
        }
        request.onText?.(text);
      }
      return { text, usage: { inputTokens, outputTokens: estimateTokens(text), costUsd: 0 } };
    } catch (error) {
      throw explainFault(signal.aborted ? signal.reason : error);
    } finally {
      stop();
      session?.destroy();
    }
  }

  return {
    name: BUILT_IN_MODEL_NAME,
    promptBudget: PROMPT_BUDGET,
    isLocal: true,
    complete(request) {
      const deadline = Date.now() + (request.timeoutMs ?? Infinity);
      const maxAttempts = request.maxAttempts ?? 2;
      return withBackoff(() => ask(request, deadline), { maxAttempts, deadline });
    },
  };
}
