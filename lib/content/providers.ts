import type { ModelFacts, Provider } from '@/lib/core/provider';
import { provider as custom } from './providers/custom';

export const PROVIDERS: Provider[] = Object.values(
  import.meta.glob<Provider>('./providers/*.ts', { eager: true, import: 'provider' }),
).sort((a, b) => a.order - b.order);

/** The preset with that id. Failing that, the one whose usual address this is, if any. */
export function providerOf({ provider, baseUrl }: { provider: string; baseUrl: string }): Provider {
  const presets = PROVIDERS.filter((preset) => preset !== custom);
  const address = baseUrl.replace('//127.0.0.1:', '//localhost:');
  return (
    presets.find((preset) => preset.id === provider) ??
    presets.find((preset) => preset.baseUrl === address) ??
    custom
  );
}

const FACTS = new Map(PROVIDERS.flatMap(({ models = {} }) => Object.entries(models)));

/** By name alone, so that it holds behind a proxy or router, and for a dated snapshot. */
export function factsAbout(model: string): ModelFacts {
  return FACTS.get(model.replace(/^openai\/|-\d{4}-\d\d-\d\d$/g, '')) ?? {};
}
