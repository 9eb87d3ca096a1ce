import type { ComponentProps, ReactNode } from 'react';

/** Chrome's own bar turns square and green as soon as its border is reset. */
export function ProgressBar(props: ComponentProps<'progress'>): ReactNode {
  return (
    <progress
      className="h-1.5 w-full overflow-hidden rounded-full [&::-webkit-progress-bar]:bg-line [&::-webkit-progress-value]:rounded-full [&::-webkit-progress-value]:bg-accent"
      {...props}
    />
  );
}
