import { expect, test } from 'vitest';
import { withMessages } from '@/lib/core/conversation/messages';
import { learnerMessage } from '@/lib/core/message';
import { playScene } from '@/tests/support/node-engine';
import { createMemoryArea } from '../area';
import { conversationDocument } from '../documents';
import { createReader } from '../store';

async function conversationOf(count: number) {
  const memory = createMemoryArea();
  const traffic = { written: 0, read: 0 };
  const scene = await playScene(
    {},
    {
      area: {
        ...memory,
        set: (values) => ((traffic.written += JSON.stringify(values).length), memory.set(values)),
        async get(keys) {
          const values = await memory.get(keys);
          traffic.read += JSON.stringify(values).length;
          return values;
        },
      },
    },
  );
  const { store } = scene.ports;
  const stored = conversationDocument(scene.ref);
  const first = (await store.get(stored))!;
  const added = Array.from({ length: count - 1 }, (_, at) =>
    at % 2 === 0
      ? {
          ...learnerMessage(
            { id: `msg_${at}`, at: first.startedAt },
            `Tengo ${at} libros en casa.`,
          ),
          checkedBy: 'model' as const,
        }
      : { ...first.messages[0]!, id: `msg_${at}`, text: `¿Por qué ${at}?` },
  );
  const whole = withMessages(first, ...added);
  const put = (value: typeof whole) =>
    store.transact(async (transaction) => transaction.put(stored, value));
  await put(whole);
  const pageKeys = async () =>
    (await memory.getKeys()).filter((key) => key.startsWith('messages_of_'));
  return { ...scene, memory, traffic, stored, whole, put, pageKeys, store };
}

test.each([1, 40, 41, 44, 51, 52, 3001])(
  'a conversation of %i messages comes back as it went in',
  async (count) => {
    const { memory, stored, whole } = await conversationOf(count);
    expect(await createReader(memory).get(stored)).toEqual(whole);
  },
);

test('turns read and write about as much in a long conversation as in a short one', async () => {
  async function trafficOf(count: number) {
    const { say, traffic, read } = await conversationOf(count);
    await read();
    Object.assign(traffic, { written: 0, read: 0 });
    for (const reply of ['¿Dónde vives?', '¿Tienes hermanos?', '¿Qué comes?', '¿Cuándo sales?'])
      await say('Vivo en Lima.', { reply });
    expect((await read()).messages).toHaveLength(count + 8);
    return traffic;
  }
  const [short, long] = [await trafficOf(3), await trafficOf(1601)];
  expect(long.written / short.written).toBeLessThan(1.5);
  expect(long.read / short.read).toBeLessThan(1.5);
});

test('a change to an old message is seen by a reader that knew it before', async () => {
  const { store, stored, whole, put, traffic } = await conversationOf(400);
  await store.get(stored);
  const changed = {
    ...whole,
    messages: whole.messages.with(9, { ...whole.messages[9]!, text: 'Otra.' }),
  };
  traffic.written = 0;
  await put(changed);
  expect(traffic.written).toBeLessThan(JSON.stringify(whole).length / 10);
  expect(await store.get(stored)).toEqual(changed);
});

test('a conversation that shrinks or is dropped leaves no pages', async () => {
  const { store, stored, whole, put, pageKeys } = await conversationOf(100);
  await put({ ...whole, messages: whole.messages.slice(0, 45) });
  expect(await pageKeys()).toHaveLength(5);
  await store.transact(async (transaction) => transaction.drop(stored));
  expect(await pageKeys()).toEqual([]);
  expect(await store.get(stored)).toBeUndefined();
});

test('a lost page costs only its own messages', async () => {
  const { memory, store, stored, whole, pageKeys } = await conversationOf(100);
  await memory.set({ [(await pageKeys())[1]!]: 'torn' });
  expect((await store.get(stored))!.messages).toEqual(whole.messages.toSpliced(8, 8));
});
