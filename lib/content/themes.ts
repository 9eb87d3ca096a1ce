import type { Theme } from '@/lib/core/theme';

/** Every theme with its whole Spanish script, so keep this out of a page's first load. */
export const THEMES: Theme[] = Object.values(
  import.meta.glob<Theme>(['./themes/*.ts', '!**/*.test.ts'], { eager: true, import: 'theme' }),
);
