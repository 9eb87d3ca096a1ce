import { AparteError } from '@/lib/core/errors';
import type { Gap } from '@/lib/core/page/gap';
import { makeGaps } from '@/lib/core/page/gap-fill';
import type { PageText } from '@/lib/core/page/page-text';
import { wordKey } from '@/lib/core/word';
import { readNewest } from '@/lib/storage/collection';
import { savedWords } from '@/lib/storage/saved-words';
import { requireProfile } from '../lookup';
import type { Ports } from '../ports';
import { requireReadable } from './read-material';

const FAVOURED_WORDS = 500;

/** Gap-fill on a page's own sentences. Nothing is sent or stored. */
export async function practisePage(
  ports: Ports,
  { profileId, page, round }: { profileId: string; page: PageText; round: number },
): Promise<Gap[]> {
  const { language } = await requireProfile(ports.store, profileId);
  requireReadable(page);
  const lexicon = await ports.lexiconFor(language);
  if (!lexicon) {
    throw new AparteError('needs_model', 'Working with a page in this language needs a model.');
  }
  const saved = await readNewest(ports.store, savedWords(profileId), FAVOURED_WORDS);
  const favoured = new Set(saved.map(({ lemma }) => wordKey(lemma, language)));
  return makeGaps(page.text, { language, lexicon, favoured, round });
}
