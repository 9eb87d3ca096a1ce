import { useRef, type ChangeEvent, type ComponentProps, type ReactNode } from 'react';
import { Button } from './button';

interface FileButtonProps extends ComponentProps<typeof Button> {
  /** The kinds of file on offer; JSON unless said otherwise. */
  accept?: string;
  onFile: (file: File) => void;
}

/** A button that asks for a file. */
export function FileButton({
  accept = '.json,application/json',
  onFile,
  ...button
}: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    // Emptied, so that choosing the same file again is still a change.
    target.value = '';
    if (file) onFile(file);
  }
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input ref={input} type="file" accept={accept} hidden onChange={choose} />
    </>
  );
}
