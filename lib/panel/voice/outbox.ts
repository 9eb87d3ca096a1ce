import type { ConversationRef } from '@/lib/core/conversation';
import { toFailure } from '@/lib/core/errors';
import type { LiveEntry } from '@/lib/core/voice/live-entry';
import { sendRequest } from '@/lib/messaging/client';
import { markHeard } from './listening';
import { reportFault } from './notices';
import { useVoice } from './state';

interface Batch extends ConversationRef {
  entries: LiveEntry[];
}

/** What live voice has heard and the worker has not yet saved, oldest first. */
const waiting: Batch[] = [];
let sending: Batch | undefined;

async function save(batch: Batch): Promise<void> {
  try {
    await sendRequest('voice.saveLive', batch);
  } catch (error) {
    const { code } = toFailure(error);
    // Saving a message or a correction twice changes nothing.
    if (code === 'interrupted') await sendRequest('voice.saveLive', batch);
    else if (code !== 'not_found') throw error;
  }
}

/** A batch that fails stays first in line, and goes again with the next one. */
export async function saveWaiting(): Promise<void> {
  if (sending) return;
  try {
    while ((sending = waiting[0])) {
      await save(sending);
      waiting.shift();
    }
  } catch (error) {
    sending = undefined;
    useVoice.setState({ notice: reportFault(error, 'save-again') });
  }
}

export function post(ref: ConversationRef, entries: LiveEntry[]): void {
  if (entries.length === 0) return;
  for (const entry of entries) if (entry.kind === 'line') markHeard(entry.id);
  waiting.push({ ...ref, entries });
  void saveWaiting();
}

/** A page that is closing cannot wait for one answer before it sends the next batch. */
export function sendAllNow(): void {
  for (const batch of waiting.splice(sending ? 1 : 0)) save(batch).catch(() => undefined);
}
