import { useRef, type ChangeEvent, type ComponentProps, type ReactNode } from 'react';
import { Button } from '../ui/button';

interface FileButtonProps extends ComponentProps<typeof Button> {
  onFile: (file: File) => void;
}

/** A button that asks for a JSON file. */
export function FileButton({ onFile, ...button }: FileButtonProps): ReactNode {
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
      <input ref={input} type="file" accept=".json,application/json" hidden onChange={choose} />
    </>
  );
}
