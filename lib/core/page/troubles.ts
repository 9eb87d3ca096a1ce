import type { PageTrouble } from './page-text';

/** Why a tab could not be read, in words for the learner. */
export const TROUBLE_MESSAGES: Record<PageTrouble, string> = {
  'no-access': 'Aparte has no access to this tab yet.',
  'browser-page': 'This is one of the browser’s own pages, which no extension may read.',
  'web-store': 'Chrome lets no extension read the Web Store.',
  'local-file': 'Aparte cannot read files on your computer.',
  pdf: 'Aparte cannot read a PDF.',
  empty: 'This page has too little text to work with.',
  huge: 'This page is too long to read whole. Select the part you care about, and ask again.',
  'short-selection': 'That selection is too short to talk about. Select a few sentences.',
  'form-field': 'Aparte never reads form fields.',
  unreadable: 'This page could not be read. It may help to reload it.',
};
