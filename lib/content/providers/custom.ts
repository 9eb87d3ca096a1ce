import type { Provider } from '@/lib/core/provider';

export const provider: Provider = {
  id: 'custom',
  name: 'Another server',
  order: 99,
  summary: 'Any address that speaks OpenAI’s protocol.',
  hosting: { kind: 'own', howToStart: 'Enter the base URL from the server’s documentation.' },
  baseUrl: '',
};
