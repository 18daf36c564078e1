'use client';

import { X } from 'lucide-react';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import { Button } from './button.tsx';
import styles from './dialog.module.css';

interface DialogProps {
  open: boolean;
  onClose(): void;
  title: string;
  /** `drawer` slides in from the left; `palette` sits near the top, with its title for screen readers only. */
  shape?: 'narrow' | 'wide' | 'drawer' | 'palette';
  children: ReactNode;
}

/**
 * A modal on the browser's own `<dialog>`, which traps focus, closes on Escape and gives focus back.
 * It opens on the field marked `data-autofocus`, if there is one.
 */
export function Dialog({ open, onClose, title, shape = 'narrow', children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  // A selection that is dragged out of a field also ends in a click on the backdrop.
  const pressed = useRef<EventTarget>(null);

  useEffect(() => {
    if (!open) dialog.current?.close();
    else if (dialog.current && !dialog.current.open) {
      dialog.current.showModal();
      // The browser picks the first control, which is the one that closes it.
      dialog.current.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    }
  }, [open]);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: this is a click on the backdrop, and Escape does the same
    <dialog
      ref={dialog}
      className={`${styles.dialog} ${styles[shape]}`}
      aria-labelledby={titleId}
      onClose={(event) => event.target === dialog.current && !dialog.current.open && onClose()}
      onPointerDown={({ target }) => {
        pressed.current = target;
      }}
      onClick={({ target }) => target === dialog.current && target === pressed.current && onClose()}
    >
      {open && (
        <div className={styles.frame}>
          <div className={shape === 'palette' ? 'visually-hidden' : styles.heading}>
            <h2 id={titleId}>{title}</h2>
            {shape !== 'palette' && (
              <Button variant="ghost" iconOnly aria-label="Close" onClick={onClose}>
                <X size={18} />
              </Button>
            )}
          </div>
          <div className={styles.body}>{children}</div>
        </div>
      )}
    </dialog>
  );
}
