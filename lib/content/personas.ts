import type { Language } from '@/lib/core/language';
import type { Persona } from '@/lib/core/scenario';
import { persona as warmHost } from './personas/warm-host';

export const PERSONAS: Persona[] = Object.values(
  import.meta.glob<Persona>(['./personas/*.ts', '!**/*.test.ts'], {
    eager: true,
    import: 'persona',
  }),
);

/** Never fails, so that a conversation whose persona is unknown here can still be continued. */
export function personaOf(id: string): Persona {
  return PERSONAS.find((persona) => persona.id === id) ?? warmHost;
}

export function personaName(persona: Persona, language: Language): string {
  const names = language.names[persona.gender];
  return names[persona.nameIndex % names.length] ?? '';
}
