import type { Page } from '@playwright/test';
import type { Aparte } from '../support/aparte';
import { button, expect } from './fixtures';
import { openPopup } from './site';

export async function saveWords(
  aparte: Aparte,
  profileId: string,
  entries: Record<string, string>,
) {
  const words = Object.entries(entries).map(([word, meaning]) => ({
    ...{ word, lemma: word, meaning },
    ...{ note: '', sentence: '', page: null },
  }));
  const { data } = await aparte.send('words.save', { profileId, words });
  await expect
    .poll(async () => (await aparte.stored(['jobs'])).jobs.jobs, { timeout: 120_000 })
    .toEqual([]);
  return data as { id: string; lemma: string }[];
}

/** Turns marking on through the real toolbar button, and returns the popup. */
export async function markMyWords(aparte: Aparte, page: Page) {
  const popup = await openPopup(aparte, page);
  await button(popup, 'Mark my words').click();
  await expect(popup.getByText(/^\d.* marked\.|^None of your words/)).toBeVisible();
  return popup;
}

/** The marked words of each state that has any, in the order of the alphabet. */
export function marksOn(page: Pick<Page, 'evaluate'>) {
  return page.evaluate(() => {
    const textOf = (marked: AbstractRange) => {
      const range = new Range();
      range.setStart(marked.startContainer, marked.startOffset);
      range.setEnd(marked.endContainer, marked.endOffset);
      return range.toString();
    };
    return Object.fromEntries(
      [...CSS.highlights]
        .filter(([, highlight]) => highlight.size > 0)
        .map(([name, highlight]) => [
          name.replace('aparte-', ''),
          [...highlight].map(textOf).sort(),
        ]),
    );
  });
}

export async function clickWord(page: Page, word: string, clickCount = 1) {
  const { x, y } = await page.evaluate((wanted) => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const range = new Range();
    while (walker.nextNode()) {
      const at = walker.currentNode.textContent!.indexOf(wanted);
      if (at < 0) continue;
      range.setStart(walker.currentNode, at);
      range.setEnd(walker.currentNode, at + 1);
      if (range.getClientRects().length > 0) break;
    }
    const box = range.getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }, word);
  await page.mouse.click(x, y, { clickCount });
}

/** The card is closed to the page, and so to locators. This reaches it as a screen reader does. */
export async function cardOn(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  async function nodes() {
    const { nodes: all } = await devtools.send('Accessibility.getFullAXTree');
    const inside = (node: (typeof all)[number]): typeof all => [
      node,
      ...(node.childIds ?? [])
        .flatMap((id) => all.filter(({ nodeId }) => nodeId === id))
        .flatMap(inside),
    ];
    return all
      .filter(({ role }) => ['dialog', 'application'].includes(role?.value))
      .flatMap(inside);
  }
  const text = async () =>
    (await nodes())
      .flatMap(({ role, name }) => (role?.value === 'StaticText' ? name!.value : []))
      .join('\n');
  async function press(label: string) {
    const find = async () =>
      (await nodes()).find(({ role, name }) => role?.value === 'button' && name?.value === label);
    await expect.poll(find).toBeDefined();
    const backendNodeId = (await find())!.backendDOMNodeId;
    const { border } = (await devtools.send('DOM.getBoxModel', { backendNodeId })).model;
    await page.mouse.click(border[0]! + 10, border[1]! + 10);
  }
  return { text, press };
}
