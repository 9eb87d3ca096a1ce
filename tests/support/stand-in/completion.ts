import type { ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { sendJson, type Fault } from './faults';
import type { RecordedRequest } from './request';

/** Four characters a token. */
const tokensOf = (text: string) => text.match(/.{1,4}/gsu) ?? [];

/** Sends `text` as a chat completion, streamed if the request asks, and spoilt if `fault` says. */
export async function sendCompletion(
  text: string,
  { body, messages }: RecordedRequest,
  response: ServerResponse,
  { fault, tokensPerSecond }: { fault?: Fault; tokensPerSecond?: number },
) {
  const field = fault === 'refusal' ? 'refusal' : 'content';
  const all = tokensOf(fault === 'refusal' ? 'I cannot help with that.' : text);
  const isHalved = fault === 'stall' || fault === 'cut' || fault === 'length';
  const limit = Number(body.max_completion_tokens ?? body.max_tokens ?? Infinity);
  const tokens = all.slice(0, isHalved ? Math.ceil(all.length / 2) : limit);
  const finish_reason = tokens.length < all.length ? 'length' : 'stop';
  const prompt_tokens = tokensOf(messages.map(({ content }) => content).join('')).length;
  const completion_tokens = tokens.length;
  const total_tokens = prompt_tokens + completion_tokens;
  const usage = { prompt_tokens, completion_tokens, total_tokens };
  const head = { id: 'chatcmpl-stand-in', created: 0, model: body.model };

  if (!body.stream) {
    if (fault === 'stall') return;
    if (fault === 'cut') return void response.destroy();
    if (tokensPerSecond) await sleep((tokens.length * 1000) / tokensPerSecond);
    const message = { role: 'assistant', content: null, refusal: null, [field]: tokens.join('') };
    const choices = [{ index: 0, message, finish_reason }];
    return sendJson(response, 200, { ...head, object: 'chat.completion', choices, usage });
  }

  const send = (chunk: object) =>
    response.write(
      `data: ${JSON.stringify({ ...head, object: 'chat.completion.chunk', ...chunk })}\n\n`,
    );
  const sendDelta = (delta: object, finish_reason: string | null = null) =>
    send({ choices: [{ index: 0, delta, finish_reason }] });

  response.writeHead(200, { 'content-type': 'text/event-stream' });
  sendDelta({ role: 'assistant', content: '' });
  const start = performance.now();
  for (const [index, token] of tokens.entries()) {
    // Paced against the start, so that late timers do not add up.
    const wait = start + (index * 1000) / (tokensPerSecond ?? Infinity) - performance.now();
    if (wait > 0) await sleep(wait);
    if (response.destroyed) return;
    sendDelta({ [field]: token });
  }
  if (fault === 'stall') return;
  if (fault === 'cut') return void response.end();
  sendDelta({}, finish_reason);
  if (body.stream_options?.include_usage) send({ choices: [], usage });
  response.end('data: [DONE]\n\n');
}
