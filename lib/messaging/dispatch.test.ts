import { describe, expect, it, vi } from 'vitest';
import { AparteError } from '@/lib/core/errors';
import { dispatch } from './dispatch';
import type { Handlers } from './protocol';

const ref = { profileId: 'prof_1', conversationId: 'conv_1' };
const start = { profileId: 'prof_1', scenarioId: 'at-the-cafe' };

function send(message: unknown, handler: (input: unknown) => unknown) {
  const handlers = { 'conversation.start': handler, 'retry.skip': handler };
  return dispatch(handlers as unknown as Handlers, message);
}

describe('dispatch', () => {
  it('hands over only the parsed input, and wraps the result', async () => {
    const handler = vi.fn(async () => ref);
    const message = { type: 'conversation.start', data: { ...start, extra: 1 } };
    expect(await send(message, handler)).toEqual({ ok: true, data: ref });
    expect(handler).toHaveBeenCalledExactlyOnceWith(start);
  });

  it('answers null where a request has no output', async () => {
    expect(await send({ type: 'retry.skip', data: ref }, () => 'private')).toEqual({
      ok: true,
      data: null,
    });
  });

  it.each([
    [null, 'does not know'],
    ['retry.skip', 'does not know'],
    [{ type: 'constructor' }, 'does not know'],
    [{ type: 'retry.skip' }, '“data”'],
    [{ type: 'retry.skip', data: { ...ref, profileId: 'a b' } }, '“profileId”'],
  ])('answers %j with 400', async (message, why) => {
    const handler = vi.fn();
    expect(await send(message, handler)).toMatchObject({
      ok: false,
      error: { status: 400, message: expect.stringContaining(why) },
    });
    expect(handler).not.toHaveBeenCalled();
  });

  it('passes on our own errors, and never the text of another', async () => {
    const failWith = (error: Error) =>
      send({ type: 'retry.skip', data: ref }, () => Promise.reject(error));
    expect(await failWith(new AparteError('busy', 'Wait.'))).toEqual({
      ok: false,
      error: { code: 'busy', status: 409, message: 'Wait.' },
    });
    const hidden = await failWith(new Error('Bad key sk-123'));
    expect(hidden).toMatchObject({ ok: false, error: { status: 500 } });
    expect(JSON.stringify(hidden)).not.toContain('sk-123');
  });
});
