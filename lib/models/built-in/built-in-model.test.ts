import { afterEach, expect, test, vi } from 'vitest';
import type { ChatRequest } from '@/lib/core/ports/chat-model';
import { installBuiltInStandIn } from '@/tests/support/stand-in/built-in';
import { createBuiltInModel } from './built-in-model';

const request: ChatRequest = {
  messages: [
    { role: 'system', content: 'Teach Spanish.' },
    { role: 'assistant', content: '¿Qué tal?' },
    { role: 'user', content: 'Bien.' },
  ],
  format: { name: 'greeting', schema: { type: 'object' } },
  maxOutputTokens: 100,
  maxAttempts: 1,
};

afterEach(() => {
  vi.useRealTimers();
  Reflect.deleteProperty(globalThis, 'LanguageModel');
});

test('an answer is constrained by the schema, streams, is free, and frees its session', async () => {
  const seen = installBuiltInStandIn();
  const onText = vi.fn();
  const answer = await createBuiltInModel('es-MX').complete({ ...request, onText });

  expect(answer).toMatchObject({ text: '{"greeting":"Hola"}', usage: { costUsd: 0 } });
  expect(onText.mock.calls.flat()).toEqual(['{"greeting":', '{"greeting":"Hola"}']);
  expect(seen).toMatchObject({
    created: [
      { initialPrompts: [request.messages[0]], expectedOutputs: [{ languages: ['en', 'es'] }] },
    ],
    prompts: [
      { input: request.messages.slice(1), options: { responseConstraint: { type: 'object' } } },
    ],
    openSessions: 0,
  });
});

test('a browser without it, or without the language, says to connect another model', async () => {
  const advice = { code: 'needs_model', message: expect.stringMatching(/Connect another/) };
  await expect(createBuiltInModel('es').complete(request)).rejects.toMatchObject(advice);
  installBuiltInStandIn();
  await expect(createBuiltInModel('ko').complete(request)).rejects.toMatchObject(advice);
});

test('a turn never starts the download', async () => {
  const seen = installBuiltInStandIn({ availability: 'downloadable' });
  await expect(createBuiltInModel('es').complete(request)).rejects.toThrow(/not downloaded/);
  expect(seen.created).toEqual([]);
});

test('a prompt that leaves no room for the answer is not sent', async () => {
  const seen = installBuiltInStandIn({ contextWindow: 120 });
  const call = createBuiltInModel('es').complete(request);
  await expect(call).rejects.toMatchObject({ code: 'too_large' });
  expect(seen).toMatchObject({ prompts: [], openSessions: 0 });
});

test.each([
  ['SyntaxError', 'malformed'],
  ['QuotaExceededError', 'too_large'],
  ['NotReadableError', 'refused'],
  ['UnknownError', 'unavailable'],
])('Chrome’s %s is reported as %s', async (throws, code) => {
  const seen = installBuiltInStandIn({ pieces: ['{', { throws }] });
  await expect(createBuiltInModel('es').complete(request)).rejects.toMatchObject({ code });
  expect(seen.openSessions).toBe(0);
});

test('a reply that never ends is cut off', async () => {
  installBuiltInStandIn({ pieces: Array(1000).fill('la la ') });
  const call = createBuiltInModel('es').complete(request);
  await expect(call).rejects.toMatchObject({ code: 'cut_off' });
});

test('a stalled reply fails within 30 seconds', async () => {
  vi.useFakeTimers();
  installBuiltInStandIn({ pieces: ['{', 'stall'] });
  await Promise.all([
    expect(createBuiltInModel('es').complete(request)).rejects.toThrow(/stalled/),
    vi.advanceTimersByTimeAsync(30_000),
  ]);
});
