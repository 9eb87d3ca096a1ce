import { expect, it } from 'vitest';
import { troubleOf } from './read-tab';

const NO_PERMISSION =
  'Cannot access contents of the page. Extension manifest must request permission to access the respective host.';

it.each([
  [null, NO_PERMISSION, 'no-access'],
  [null, 'Cannot access a chrome:// URL', 'browser-page'],
  ['about:blank', NO_PERMISSION, 'browser-page'],
  [null, 'The extensions gallery cannot be scripted.', 'web-store'],
  ['https://chromewebstore.google.com/detail/x', '', 'web-store'],
  ['file:///home/ana/notes.html', NO_PERMISSION, 'local-file'],
  ['https://example.com/', 'Frame with ID 0 is showing error page', 'unreadable'],
])('explains a refusal at %s', (url, refusal, trouble) => {
  expect(troubleOf(url, refusal)).toBe(trouble);
});
