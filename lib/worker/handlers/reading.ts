import type { Ports } from '@/lib/engine/ports';
import { helpToRead, openText } from '@/lib/engine/reading/help-to-read';
import { deleteSentence, openSentence } from '@/lib/engine/reading/sentences';
import type { HandlersFor } from '@/lib/messaging/define';
import type { readingRequests } from '@/lib/messaging/requests/reading';
import { dropSite, keepSite } from '../marks/kept-sites';
import { warmUp } from '../marks/kept-vocabulary';

export function readingHandlers(ports: Ports): HandlersFor<typeof readingRequests> {
  return {
    'reading.open': (input) => openText(ports, input),
    'reading.help': (input) => helpToRead(ports, input),
    'sentence.open': (input) => openSentence(ports, input),
    'sentence.delete': (input) => deleteSentence(ports, input),
    'marks.prepare': () => warmUp(ports),
    'marks.keep': ({ site, keep }) => (keep ? keepSite : dropSite)(ports.store, site),
  };
}
