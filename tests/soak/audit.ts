import type { Job } from '@/lib/core/job';
import { createMemoryArea } from '@/lib/storage/area';
import { readAll } from '@/lib/storage/collection';
import { correctionHistory } from '@/lib/storage/correction-history';
import {
  conversationDocument,
  conversationList,
  jobsDocument,
  rosterDocument,
} from '@/lib/storage/documents';
import { createReader } from '@/lib/storage/store';

export interface Acknowledged {
  profileId: string;
  /** A number that is in this turn's text and in no other's. */
  token: string;
}

/** A check that failed rightly waits for the verifier to be back. */
export const unfinished = (jobs: Job[]) => jobs.filter(({ task }) => task.kind !== 'recheck');

/** Everything in a dump of storage that was lost, doubled or left stuck. */
export async function audit(
  stored: Record<string, unknown>,
  acknowledged: Acknowledged[],
  deleted: string[],
) {
  const problems: string[] = [];
  const reader = createReader(createMemoryArea(stored), (damage) =>
    problems.push(`unreadable: ${damage.stored.key}`),
  );
  const { profiles = [] } = (await reader.get(rosterDocument)) ?? {};
  const { jobs = [] } = (await reader.get(jobsDocument)) ?? {};
  problems.push(...unfinished(jobs).map(({ task }) => `stuck job: ${task.kind}`));
  for (const [key, value] of Object.entries(stored)) {
    if (key.startsWith('set_aside')) problems.push(`set aside: ${key}`);
    if (value !== null && deleted.some((id) => key.includes(id)))
      problems.push(`outlived its profile: ${key}`);
  }

  const said = new Map<string, string[]>();
  for (const { id: profileId } of profiles) {
    const records = await readAll(reader, correctionHistory(profileId));
    const recordIds = new Set(records.map(({ id }) => id));
    if (new Set(records.map((r) => `${r.message_id} ${r.original}`)).size !== records.length) {
      problems.push(`doubled record in ${profileId}`);
    }
    for (const { id, status } of records) {
      if (status === 'detected' || status === 'verifying') problems.push(`stuck check: ${id}`);
    }
    for (const { id: conversationId } of await readAll(reader, conversationList(profileId))) {
      const conversation = await reader.get(conversationDocument({ profileId, conversationId }));
      if (!conversation) problems.push(`lost conversation: ${conversationId}`);
      if (conversation?.pending && !conversation.pending.failure)
        problems.push(`stuck turn: ${conversationId}`);
      const dialogue = conversation?.messages.filter(({ role }) => role !== 'aside') ?? [];
      for (const [position, message] of dialogue.entries()) {
        if (message.role === 'tutor' && dialogue[position - 1]?.role === 'tutor')
          problems.push(`doubled reply: ${message.id}`);
        if (message.role !== 'learner') continue;
        if (message.marks.some(({ id }) => !recordIds.has(id)))
          problems.push(`lost record of ${message.id}`);
        const token = /\d{5}/.exec(message.text)?.[0];
        if (token && message.type !== 'retry')
          said.set(token, [...(said.get(token) ?? []), profileId]);
      }
    }
  }
  for (const [token, owners] of said)
    if (owners.length > 1) problems.push(`doubled turn: ${token}`);
  for (const { token, profileId } of acknowledged) {
    if (!deleted.includes(profileId) && said.get(token)?.[0] !== profileId)
      problems.push(`lost turn: ${token}`);
  }
  return problems;
}
