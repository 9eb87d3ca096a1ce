import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { expectFirstPaint } from '@/lib/panel/first-paint';
import { startSession, type Surface } from '@/lib/panel/session';
import { watchWorker } from '@/lib/panel/watch-worker';
import { ErrorBoundary } from '../ui/error-boundary';
import '../ui/theme.css';

/** Paints a page once, from storage, with no loading state in between. */
export async function mount(surface: Surface, page: ReactNode): Promise<void> {
  const session = startSession(surface);
  const root = createRoot(document.getElementById('root') ?? document.body);
  await session;
  expectFirstPaint();
  flushSync(() => root.render(<ErrorBoundary>{page}</ErrorBoundary>));
  watchWorker();
}
