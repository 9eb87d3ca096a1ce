import type { ReactNode } from 'react';
import { webAddress } from '@/lib/core/page/page-text';
import type { PageLink as Link } from '@/lib/core/scenario';

/** A stored address may have come from a backup, so only a web address becomes a link. */
export function PageLink({ page }: { page: Link }): ReactNode {
  const href = webAddress(page.url);
  const name = <bdi>{page.title || (href ? new URL(href).hostname : 'Untitled page')}</bdi>;
  return href ? (
    <a href={href} target="_blank" rel="noreferrer" className="link">
      {name}
    </a>
  ) : (
    name
  );
}
