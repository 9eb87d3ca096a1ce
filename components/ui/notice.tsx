import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

const TONES = { info: 'bg-sunken', good: 'bg-accent-soft', problem: 'bg-danger-soft' };

interface NoticeProps {
  tone?: keyof typeof TONES;
  children: ReactNode;
  /** Buttons for what to do next. */
  actions?: ReactNode;
}

export function Notice({ tone = 'info', children, actions }: NoticeProps): ReactNode {
  return (
    <div
      role={tone === 'problem' ? 'alert' : 'status'}
      className={`rounded-xl px-3 py-2.5 text-sm ${TONES[tone]}`}
    >
      <div>{children}</div>
      {actions && <div className="mt-2 flex flex-wrap gap-2">{actions}</div>}
    </div>
  );
}

/** Shows why an action failed, if it did. */
export function FailureNotice({ failure }: { failure: { message: string } | null }): ReactNode {
  return failure && <Notice tone="problem">{failure.message}</Notice>;
}

interface EmptyProps extends Omit<NoticeProps, 'tone'> {
  icon: LucideIcon;
  title: string;
}

export function Empty({ icon: Icon, title, children, actions }: EmptyProps): ReactNode {
  return (
    <div className="mx-auto flex max-w-72 flex-col items-center gap-2 py-12 text-center">
      <Icon aria-hidden className="mb-1 size-12 rounded-full bg-accent-soft p-3 text-accent" />
      <h2 className="font-serif text-xl">{title}</h2>
      <p className="text-sm text-muted">{children}</p>
      {actions && <div className="mt-2 flex flex-wrap justify-center gap-2">{actions}</div>}
    </div>
  );
}
