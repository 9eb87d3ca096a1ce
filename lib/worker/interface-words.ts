import type { Ports } from '@/lib/engine/ports';
import { render, type Catalogue } from '@/lib/i18n/catalogue';
import type { ShownText } from '@/lib/i18n/coded-text';
import { ENGLISH, PLAIN_TAGS } from '@/lib/i18n/english';
import { interfaceTag, loadCatalogue } from '@/lib/i18n/translations';

export interface InterfaceWords {
  locale: string;
  catalogue: Catalogue;
  say(text: ShownText): string;
}

let loaded: { tag: string; catalogue: Catalogue } | undefined;

/** For what the worker shows outside Aparte's pages: the context menu, and a word's card. */
export async function interfaceWords(ports: Ports): Promise<InterfaceWords> {
  const { interfaceLanguage = null } = await ports.settings();
  const tag = interfaceTag(interfaceLanguage, navigator.languages);
  if (loaded?.tag !== tag) loaded = { tag, catalogue: await loadCatalogue(tag) };
  const { catalogue } = loaded;
  return {
    locale: catalogue.locale,
    catalogue,
    say: (text) =>
      typeof text === 'string' ? text : render([catalogue, ENGLISH], text, PLAIN_TAGS).join(''),
  };
}
