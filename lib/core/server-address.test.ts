import fc from 'fast-check';
import { expect, test } from 'vitest';
import { propertyRuns } from '@/tests/support/property';
import { hostPatternOf, reachOf, tidyApiKey, tidyBaseUrl } from './server-address';

test.each([
  ['http://localhost:11434', 'http://localhost:11434/v1'],
  [' localhost:1234/v1/ \n', 'http://localhost:1234/v1'],
  ['192.168.1.20:8080', 'http://192.168.1.20:8080/v1'],
  ['llm.example.org', 'https://llm.example.org/v1'],
  ['HTTPS://LLM.example.org//v1//', 'https://llm.example.org/v1'],
  ['https://llm.example.org/api', 'https://llm.example.org/api/v1'],
  ['https://llm.example.org/v1/chat/completions?x=1#y', 'https://llm.example.org/v1'],
  ['https://llm.example.org/v1beta/openai/', 'https://llm.example.org/v1beta/openai'],
  ['http://[::1]:9931', 'http://[::1]:9931/v1'],
])('the address %j becomes %s', (typed, tidy) => {
  expect(tidyBaseUrl(typed)).toBe(tidy);
});

test.each(['', 'my server', 'ftp://example.org', 'https://', 'https://*.example.org'])(
  '%j is not an address',
  (typed) => expect(() => tidyBaseUrl(typed)).toThrow(/not a server address/),
);

test('a password is kept out of the address, which is stored in the open', () => {
  expect(() => tidyBaseUrl('https://me:secret@example.org')).toThrow(/API key box/);
});

test('a tidy address stays as it is, and on its own origin', () => {
  fc.assert(
    fc.property(fc.webUrl({ withQueryParameters: true }), (url) => {
      const tidy = tidyBaseUrl(url);
      expect(tidyBaseUrl(tidy)).toBe(tidy);
      expect(new URL(tidy).origin).toBe(new URL(url).origin);
    }),
    propertyRuns,
  );
});

test.each([
  ['http://127.0.0.1:1', 'this-computer'],
  ['http://172.20.0.3', 'own-network'],
  ['http://study-pc.local', 'own-network'],
  ['http://172.32.0.3', 'internet'],
  ['https://localhost.example.org', 'internet'],
  ['https://10.0.0.1.example.org', 'internet'],
])('%s is on: %s', (url, reach) => expect(reachOf(url)).toBe(reach));

test.each(['sk-abc\n', ' sk-\r\nabc', '"sk-abc"', 'Bearer sk-abc', '\u200bsk-abc\u00a0'])(
  'the key %j is tidied',
  (typed) => expect(tidyApiKey(typed)).toBe('sk-abc'),
);

test('a key copied in its shortened form is refused without being quoted', () => {
  expect(() => tidyApiKey('sk-…abc')).toThrow(/^That key has characters/);
});

test('host access is for one host', () => {
  expect(hostPatternOf('http://localhost:11434/v1')).toBe('http://localhost/*');
});
