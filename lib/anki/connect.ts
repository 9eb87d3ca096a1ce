import * as z from 'zod/mini';
import { AparteError } from '@/lib/core/errors';
import { coded } from '@/lib/i18n/english';

/** Chrome stops a worker whose request goes unanswered for 30 s. */
const PATIENCE_MS = 25_000;

export interface Action {
  action: string;
  params?: object;
}

/** The add-on AnkiConnect. Every failure is an `AparteError` that says what to do. */
export interface Anki {
  address: string;
  ask<Result>(action: Action, result: z.ZodMiniType<Result>): Promise<Result>;
  /** Does them in one request, and says of each whether it worked. */
  tryEach(actions: Action[]): Promise<boolean[]>;
  /** May put a question in Anki's window, so it is only for a click. */
  askPermission(): Promise<{ needsKey: boolean }>;
  /** Null from a version that cannot tell. */
  openProfile(): Promise<string | null>;
}

const replySchema = z.object({ result: z.unknown(), error: z.nullable(z.string()) });
const permissionSchema = z.object({
  permission: z.string(),
  requireApikey: z.optional(z.boolean()),
});

const refused = (): AparteError => new AparteError('forbidden', coded('anki.fault.refused'));

/** The add-on's own words are never shown or stored: they could quote the key. */
function faultOf(error: string, hasKey: boolean): AparteError {
  if (error.includes('api key')) {
    return new AparteError('wrong_key', coded(`anki.fault.${hasKey ? 'wrongKey' : 'needsKey'}`));
  }
  if (error.includes('not available')) {
    return new AparteError('unavailable', coded('anki.fault.noCollection'));
  }
  const reason = /^unsupported action/i.test(error) ? 'outdated' : 'failed';
  return new AparteError('refused', coded(`anki.fault.${reason}`));
}

export function connectToAnki(address: string, key: string | null): Anki {
  const { host } = new URL(address);
  const signed = (action: Action): object => ({ ...action, version: 6, ...(key && { key }) });

  function parse<Value>(schema: z.ZodMiniType<Value>, value: unknown): Value {
    const parsed = schema.safeParse(value);
    if (parsed.success) return parsed.data;
    throw new AparteError('malformed', coded('anki.fault.notAnki', { host }));
  }

  async function post(action: Action): Promise<z.infer<typeof replySchema>> {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const body = JSON.stringify(signed(action));
    // A redirect would take the key to another host.
    const response = await fetch(address, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body,
      signal,
      redirect: 'manual',
    }).catch(() => {
      throw signal.aborted
        ? new AparteError('timed_out', coded('anki.fault.slow'))
        : new AparteError('no_network', coded('anki.fault.closed', { host }));
    });
    if (response.status === 403) throw refused();
    return parse(replySchema, await response.json().catch(() => null));
  }

  async function ask<Result>(action: Action, schema: z.ZodMiniType<Result>): Promise<Result> {
    const { result, error } = await post(action);
    if (error !== null) throw faultOf(error, Boolean(key));
    return parse(schema, result);
  }

  return {
    address,
    ask,
    async tryEach(actions) {
      if (actions.length === 0) return [];
      // Not `addNotes`, which undoes a whole batch for one bad note.
      const multi = { action: 'multi', params: { actions: actions.map(signed) } };
      return (await ask(multi, z.array(replySchema))).map(({ error }) => error === null);
    },
    async askPermission() {
      const answer = await ask({ action: 'requestPermission' }, permissionSchema);
      if (answer.permission !== 'granted') throw refused();
      return { needsKey: answer.requireApikey ?? true };
    },
    async openProfile() {
      // Any other fault comes again with the next request.
      const { result } = await post({ action: 'getActiveProfile' });
      return parse(z.nullable(z.string()), result);
    },
  };
}
