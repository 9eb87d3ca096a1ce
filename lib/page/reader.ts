import { captionText, watchedPart, type Cue } from '@/lib/core/page/captions';
import { hasEnoughText, MAX_PAGE_LENGTH } from '@/lib/core/page/page-limits';
import type { PageDoubt, PageReading, PageText, SelectedWords } from '@/lib/core/page/page-text';
import { isProse } from './article';
import { removeConsent } from './consent';
import { doubtAbout, isBlurb } from './doubt';
import { removeFurniture } from './furniture';
import { mainText } from './main-text';
import { removePaywall } from './paywall';
import { selectedText, selectedWords } from './selected-words';
import { subjectVideo, viewingOf } from './video';
import { copyVisible } from './visible-copy';
import { isWatchPage, transcriptCues, watchPageVideo } from './youtube';

const pageOf = (text: string, scope: PageText['scope']): PageText => ({
  title: document.title,
  url: location.href,
  text,
  scope,
});

function reading(page: PageText, doubt: PageDoubt | null = null): PageReading {
  if (page.text.length > MAX_PAGE_LENGTH) return { trouble: 'huge' };
  if (hasEnoughText(page.text)) return doubt ? { page, doubt } : { page };
  return { trouble: !doubt || doubt === 'little' || doubt === 'scraps' ? 'empty' : doubt };
}

function captionReading(cues: Cue[], video: HTMLVideoElement | null): PageReading | null {
  const whole = reading(pageOf(captionText(cues), 'captions'));
  if (!('page' in whole)) return null;
  const viewing = viewingOf(video);
  const part = viewing && watchedPart(cues, viewing);
  return part ? { ...whole, watched: { ...whole.page, ...part } } : whole;
}

/**
 * The selection if it is long enough to talk about, or else the captions of the page's video, or
 * its main text. Captions in `language` are preferred. With `isWhole`, a selection does not count.
 */
async function readPage(language = '', isWhole = false): Promise<PageReading> {
  if (document.contentType === 'application/pdf') return { trouble: 'pdf' };
  const selected = !isWhole && selectedText();
  if (selected && hasEnoughText(selected)) return reading(pageOf(selected, 'selection'));
  const transcript = captionReading(transcriptCues(), watchPageVideo());
  if (transcript) return transcript;

  const copy = copyVisible();
  if (!copy || copy.body.textContent.replace(/\s+/g, ' ').length > MAX_PAGE_LENGTH)
    return { trouble: isWatchPage() ? 'transcript-closed' : 'huge' };
  const consent = removeConsent(copy.body);
  removeFurniture(copy.body);
  const hadPaywall = removePaywall(copy.body);
  const main = mainText(copy.body);
  const page = pageOf(main.text, main.scope);
  if (isWatchPage()) return reading(page, 'transcript-closed');

  const isCutShort = /(…|\.{3})\W*$/.test(main.lines.findLast(isProse)?.text ?? '');
  if (hadPaywall && (isCutShort || isBlurb(main))) return reading(page, 'locked');
  const subject = await subjectVideo(copy, main, language);
  const captions = subject && captionReading(subject.cues, subject.video);
  if (captions) return captions;
  return reading(
    page,
    subject && isBlurb(main) ? 'no-captions' : doubtAbout(main, copy.body, consent),
  );
}

/** The selected words and their paragraph. Null when no readable text is selected. */
function readSelection(): SelectedWords | null {
  const words = selectedWords();
  return words && { ...words, page: { title: document.title, url: location.href } };
}

export const pageReader = { readPage, readSelection };

declare global {
  /** Set in the extension's own isolated world of a tab, which the page cannot see. */
  var aparteReader: typeof pageReader;
}
