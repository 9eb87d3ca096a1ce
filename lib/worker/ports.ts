import { createIdSource } from '@/lib/engine/ids';
import type { Ports } from '@/lib/engine/ports';
import { activeProfile } from '@/lib/engine/profiles';
import { readSettings } from '@/lib/engine/settings';
import { createLanguageTools } from '@/lib/languages/tools';
import { announce } from '@/lib/messaging/events';
import { createStore } from '@/lib/storage/store';
import { createTeachingPorts } from '@/lib/tutors/teaching-ports';
import { createConnectedModels } from './models/connected-models';
import { workerArea } from './own-writes';

/** The engine's ports, plugged into the browser. */
export function createWorkerPorts(now = (): Date => new Date()): Ports {
  const store = createStore(workerArea);
  const activeLanguage = async (): Promise<string> =>
    (await activeProfile(store))?.language ?? 'en';
  const toolsFor = createLanguageTools(async (path) => (await fetch(path)).arrayBuffer());
  return {
    ...createTeachingPorts(createConnectedModels(store), toolsFor, activeLanguage),
    store,
    settings: () => readSettings(store),
    now,
    timeZone: () => Intl.DateTimeFormat().resolvedOptions().timeZone,
    newId: createIdSource(now),
    announce,
  };
}
