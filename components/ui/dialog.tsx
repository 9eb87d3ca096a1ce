import { X } from 'lucide-react';
import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { IconButton } from './button';

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/** A modal, open for as long as it is rendered. The browser traps and restores the focus. */
export function Dialog({ title, onClose, children }: DialogProps): ReactNode {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={id}
      onCancel={onClose}
      className="m-auto w-[calc(100%-1.5rem)] max-w-md card p-4 text-ink shadow-xl backdrop:bg-[#0008]"
    >
      <div className="mb-3 flex items-start justify-between gap-2">
        <h2 id={id} dir="auto" className="min-w-0 font-serif text-xl">
          {title}
        </h2>
        <IconButton icon={X} label="Close" onClick={onClose} />
      </div>
      <div className="flex flex-col gap-3">{children}</div>
    </dialog>
  );
}
