import { Newspaper } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PageMaterial } from '@/lib/core/scenario';
import { PageLink } from './page-link';

const WHAT_WAS_READ: Record<PageMaterial['scope'], string> = {
  article: 'the article',
  'visible-text': 'the page’s visible text',
  selection: 'your selection',
  pasted: 'the text that you pasted',
};

/** Which page a conversation is about, and exactly what of it went to the model. */
export function PageSource({ page }: { page: PageMaterial }): ReactNode {
  const what = `${page.shortened ? 'these parts of ' : ''}${WHAT_WAS_READ[page.scope]}`;
  return (
    <div className="rounded-xl bg-sunken px-3 py-2 text-sm">
      <p className="flex items-center gap-2">
        <Newspaper aria-hidden className="size-4 shrink-0 text-muted" />
        <span className="min-w-0 truncate">
          <span className="sr-only">About: </span>
          <PageLink page={page} />
        </span>
      </p>
      <details className="mt-1">
        <summary className="py-0.5 text-xs text-muted">What was sent</summary>
        <p className="my-1 text-xs text-muted">
          Your model gets the title and {what} with each turn. The address stays here.
        </p>
        <blockquote
          tabIndex={0}
          dir="auto"
          lang=""
          className="max-h-48 overflow-y-auto rounded-lg bg-card p-2 whitespace-pre-line"
        >
          {page.excerpt}
        </blockquote>
      </details>
    </div>
  );
}
