import { ArrowLeft } from 'lucide-react';
import { useEffect, useId, useRef, type ReactNode } from 'react';
import { IconButton } from './button';

/** A column that scrolls, for the body of a tab or a screen. */
export function Page({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="relative min-h-0 flex-1 overflow-y-auto">
      <div className="mx-auto flex max-w-2xl flex-col gap-6 p-4">{children}</div>
    </div>
  );
}

export function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className="flex flex-col gap-3">
      <h2 id={id} className="eyebrow">
        {title}
      </h2>
      {children}
    </section>
  );
}

interface SubpageProps {
  title: string;
  onBack: () => void;
  children: ReactNode;
}

/** A page with a way back. It takes the focus, since the button that opened it is gone. */
export function Subpage({ title, onBack, children }: SubpageProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), [title]);
  return (
    <Page>
      <div className="-mb-2 -ml-2 flex items-center gap-1">
        <IconButton icon={ArrowLeft} label="Back" onClick={onBack} />
        <h2 ref={heading} tabIndex={-1} className="font-serif text-xl outline-none">
          {title}
        </h2>
      </div>
      {children}
    </Page>
  );
}
