import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { addDays, dayOf, daySchema } from '@/lib/core/memory/day';
import { instantSchema } from '@/lib/core/primitives';
import { writeBackup } from '@/lib/export/backup/write';
import { readAll } from '@/lib/storage/collection';
import { readDueCards } from '@/lib/storage/due-cards';
import { dayTallies, learnerFacts, mistakeCards, turnNotes } from '@/lib/storage/memory-documents';
import { createNodeEngine } from '@/tests/support/node-engine';
import { restoreFrom } from '@/tests/support/restore-from';
import { enqueueLater } from '../jobs/enqueue';
import { readJobs } from '../jobs/job-list';
import { amendMemory, editFact } from '../memory/edit-memory';
import { answerReview } from '../review/answer-review';
import { saveWords } from '../words/save-words';
import { watchClock } from './check-clock';
import { createClock } from './clock';
import { readTimes } from './stored-times';

const DAY_MS = 86_400_000;
const START = Date.parse('2031-03-10T09:00:00.000Z');
const FORGET = { kind: 'forget-everything', target: '' } as const;

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'], now: START }));
afterEach(() => void vi.useRealTimers());

/** Someone who has practised for `days` days in a row, on a computer whose clock can be set. */
async function learner(days = 2) {
  let [trueTime, error] = [START, 0];
  const clock = createClock(() => (trueTime += 1) + error);
  const engine = createNodeEngine({ now: clock.now });
  const { ports } = engine;
  const checked = watchClock(ports, clock);
  const { id: profileId } = await engine.addProfile();
  const self = {
    engine,
    ports,
    profileId,
    today: () => dayOf(new Date(trueTime), 'UTC'),
    trueTime: () => trueTime,
    /** Lets days pass, after which the clock is out by `wrongBy` days. */
    async after(passed: number, wrongBy = 0) {
      [trueTime, error] = [trueTime + passed * DAY_MS, wrongBy * DAY_MS];
      vi.setSystemTime(trueTime + error);
      await checked();
      await engine.settle();
    },
    say: async (text: string) => engine.say(await engine.start(profileId), text),
    async save(word: string) {
      const entry = { word, lemma: word, meaning: 'fruit', note: '', sentence: '', page: null };
      const [saved] = await ports.store.transact((t) => saveWords(ports, t, profileId, [entry]));
      await engine.settle();
      return saved!.id;
    },
    review: async (id: string, text: string) =>
      (
        await answerReview(ports, {
          profileId,
          card: { kind: 'word', id },
          attempt: { kind: 'answer', text },
        })
      ).due,
    due: async (kind: 'word' | 'mistake') =>
      (await readDueCards(ports.store, profileId, kind, self.today(), 99)).map(({ id }) => id),
  };
  for (let day = 0; day < days; day += 1) {
    await self.say('Me llamo Ana.');
    await self.after(1);
  }
  return self;
}

describe.each([3, 40, 3650, -3, -400, -11_000])(
  'after a clock that was out by %i days',
  (wrongBy) => {
    /** `during` happens under the wrong clock, which is right again a day later. */
    async function wrongFor<Result>(
      who: Awaited<ReturnType<typeof learner>>,
      during: () => Promise<Result>,
    ) {
      await who.after(0.1, wrongBy);
      const result = await during();
      await who.after(1);
      return result;
    }
    // Of a history shorter than the error, nothing tells whether it or the clock is wrong.
    const regular = () => learner(wrongBy === -400 ? 33 : 5);

    test('cards made meanwhile are due, and no time or day of progress is wrong by more than a day', async () => {
      const who = await regular();
      const before = await readTimes(who.ports.store);
      const word = await wrongFor(
        who,
        async () => (await who.say('Yo tiene veinte años.'), who.save('pera')),
      );
      expect(await who.due('word')).toEqual([word]);
      expect(await who.due('mistake')).toHaveLength(1);
      const times = await readTimes(who.ports.store);
      expect(times.slice(0, before.length)).toEqual(before);
      expect(times.at(-1)).toBeLessThanOrEqual(who.trueTime());
      const days = (await readAll(who.ports.store, dayTallies(who.profileId))).map(({ id }) => id);
      expect(days.filter((day) => day < '2031-03-10' || day > who.today())).toEqual([]);
      expect(await who.engine.area.get(['clock'])).toEqual({});
    });

    test('later reviews count', async () => {
      const who = await regular();
      const word = await who.save('pera');
      await wrongFor(who, () => who.review(word, 'pera'));
      await who.after(1);
      const due = (await who.review(word, ''))!;
      expect(due > who.today() && due <= addDays(who.today(), 2)).toBe(true);
    });

    test('forgetting covers what came before it, and nothing since', async () => {
      const who = await regular();
      const { ports, profileId } = who;
      await who.say('Ella tienen dos gatos.');
      await wrongFor(who, () => amendMemory(ports, { profileId, amendment: FORGET }));
      await who.say('Yo tiene veinte años.');
      expect(await who.due('mistake')).toEqual([(await who.engine.records(profileId))[1]!.id]);
      expect(await readAll(ports.store, turnNotes(profileId))).toHaveLength(1);
    });

    test('a backup made meanwhile does not undo a later change', async () => {
      const who = await regular();
      const { ports, profileId } = who;
      const write = (id: string | null, text: string) =>
        editFact(ports, { profileId, id, text, isTrue: true });
      const facts = () => readAll(ports.store, learnerFacts(profileId));
      const backup = await wrongFor(
        who,
        async () => (await write(null, 'Has a cat.'), writeBackup(ports.store, ports.now())),
      );
      await write((await facts()).at(-1)!.id, 'Has a dog.');
      await restoreFrom(who.engine, backup);
      expect((await facts()).at(-1)!.text).toBe('Has a dog.');
    });

    test('corrections are in order, and the last repeat of a mistake is its card', async () => {
      const who = await regular();
      await who.say('Yo tiene veinte años.');
      await wrongFor(who, () => who.say('Yo tiene veinte años.'));
      await who.say('Yo tiene veinte años.');
      const records = await who.engine.records(who.profileId);
      const times = records.map(({ timestamp }) => timestamp);
      expect(times).toEqual(times.toSorted());
      expect(await readAll(who.ports.store, mistakeCards(who.profileId))).toHaveLength(3);
      expect(await who.due('mistake')).toEqual([records[2]!.id]);
    });

    test('a job that was put off is done', async () => {
      const who = await regular();
      const { ports, profileId } = who;
      await wrongFor(who, () =>
        ports.store.transact((t) =>
          enqueueLater(ports, t, 60_000, { kind: 'rebuild-memory', profileId }),
        ),
      );
      expect(await readJobs(ports.store)).toEqual([]);
    });
  },
);

test('a profile made under a clock that was years ahead is brought back', async () => {
  const who = await learner(2);
  await who.after(0, -1000);
  expect((await readTimes(who.ports.store)).at(-1)).toBeLessThanOrEqual(Date.now() + 1000);
});

test('a clock that seems behind is believed after two weeks', async () => {
  const who = await learner(33);
  const latest = async () => (await readTimes(who.ports.store)).at(-1)!;
  await who.after(0, -1000);
  await who.after(13, -1000);
  expect(await latest()).toBeGreaterThan(START);
  await who.after(2, -1000);
  expect(await latest()).toBeLessThanOrEqual(Date.now() + 1000);
});

test('a clock that stays weeks behind never squeezes the days that were practised', async () => {
  const who = await learner(33);
  const before = await readTimes(who.ports.store);
  for (const passed of [0, 15]) await who.after(passed, -25);
  expect(await readTimes(who.ports.store)).toEqual(before);
});

test.each(['2026-13-01', '2026-02-30', '2026-00-10', '2027-02-29'])('%s is no date', (day) => {
  expect(daySchema.safeParse(day).success).toBe(false);
  expect(instantSchema.safeParse(`${day}T09:00:00.000Z`).success).toBe(false);
});
