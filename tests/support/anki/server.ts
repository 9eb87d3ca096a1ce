import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { openLibraryCollection } from './library-collection';
import { createMemoryCollection } from './memory-collection';

export interface AnkiRequest {
  action: string;
  version?: number;
  key?: string;
  params?: { actions?: AnkiRequest[] };
}

interface NoteInfo {
  noteId: number;
  modelName: string;
  tags: string[];
  cards: number[];
  fields: Record<string, { value: string }>;
}

type CardInfo = { cardId: number; reps: number; queue: number } & Record<
  'deckName' | 'question' | 'answer',
  string
>;

/** The text that a card displays. */
function shown(html: string) {
  return html
    .replaceAll('<br>', '\n')
    .replace(/<[^>]*>/g, '')
    .replace(/&#(\d+);/g, (_entity, code) => String.fromCharCode(Number(code)));
}

/** AnkiConnect on a free port. With `ANKI_PYTHON` set, Anki's own library keeps the collection. */
export async function startAnki() {
  const python = process.env.ANKI_PYTHON;
  const collection = python ? openLibraryCollection(python) : createMemoryCollection();
  const settings = {
    apiKey: null as string | null,
    /** False when the learner has taken extensions out of `webCorsOriginList`. */
    admitsAparte: true,
    /** What they answer when Anki then asks. */
    saysYes: false,
    /** Null while Anki shows its list of profiles. */
    profile: 'User 1' as string | null,
    /** Runs before each action. It may wait, or throw as the add-on would. */
    before: (async () => undefined) as (request: AnkiRequest) => Promise<unknown>,
    /** Changes a result, as another server of the protocol might. */
    rewrite: (_action: string, result: unknown) => result,
  };
  /** Every action, with those inside a `multi`. */
  const actions: string[] = [];

  async function perform(request: AnkiRequest): Promise<unknown> {
    const { action, key = null, params = {} } = request;
    await settings.before(request);
    if (action === 'requestPermission') {
      settings.admitsAparte ||= settings.saysYes;
      if (!settings.admitsAparte) return { permission: 'denied' };
      return { permission: 'granted', requireApikey: settings.apiKey !== null, version: 6 };
    }
    // Also when it has no key, and is sent one.
    if (key !== settings.apiKey) throw new Error('valid api key must be provided');
    if (action === 'getActiveProfile') return settings.profile;
    if (action === 'multi') {
      const replies = [];
      for (const each of params.actions!) replies.push(await reply(each));
      return replies;
    }
    if (settings.profile === null) throw new Error('collection is not available');
    return settings.rewrite(action, await collection.perform(action, params));
  }

  function reply(request: AnkiRequest): Promise<unknown> {
    actions.push(request.action);
    return perform(request).then(
      (result) => ((request.version ?? 4) <= 4 ? result : { result, error: null }),
      (error: Error) => ({ result: null, error: error.message }),
    );
  }

  let busyMs = 0;
  // Like the add-on, it answers one request at a time.
  let queue: Promise<unknown> = Promise.resolve();
  const server = createServer((request, response) => {
    const body = json(request).catch(() => null) as Promise<AnkiRequest | null>;
    queue = queue.then(async () => {
      const asked = await body;
      response.setHeader('Connection', 'close');
      if (!asked) return response.end('{"apiVersion":"AnkiConnect v.6"}');
      if (!settings.admitsAparte && asked.action !== 'requestPermission')
        return response.writeHead(403).end();
      response.setHeader('Content-Type', 'application/json');
      const start = performance.now();
      const answer = await reply(asked);
      busyMs += performance.now() - start;
      response.end(JSON.stringify(answer));
    });
  });
  const listen = (port: number) => once(server.listen(port, '127.0.0.1'), 'listening');
  const quit = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  await listen(0);
  const { port } = server.address() as AddressInfo;

  /** What the learner does, or sees, in Anki's own window. */
  const act = <Result>(action: string, params: object = {}) =>
    collection.perform(action, params) as Promise<Result>;

  return {
    url: `http://127.0.0.1:${port}`,
    settings,
    actions,
    busyMs: () => busyMs,
    act,
    /** Oldest first. */
    async cards() {
      const notes = await act<NoteInfo[]>('notesInfo', {
        notes: await act('findNotes', { query: '' }),
      });
      const cards = await act<CardInfo[]>('cardsInfo', {
        cards: notes.map((note) => note.cards[0]),
      });
      return notes.map(({ noteId, modelName, tags, fields }, at) => {
        const { cardId, deckName, question, answer, reps, queue } = cards[at]!;
        const sides = { question: shown(question), answer: shown(answer) };
        return {
          noteId,
          cardId,
          modelName,
          deckName,
          tags,
          fields,
          ...sides,
          reps,
          isSuspended: queue === -1,
        };
      });
    },
    /** The learner closes Anki, and opens it again. */
    quit,
    reopen: () => listen(port),
    async stop() {
      await quit();
      await collection.close();
    },
  };
}

export type AnkiStandIn = Awaited<ReturnType<typeof startAnki>>;
