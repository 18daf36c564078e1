import type { ReactNode } from 'react';
import { ConfirmDialog } from '../../kit/confirm-dialog.tsx';
import { useApi } from '../../kit/use-api.ts';

interface DeleteProps {
  what: 'question' | 'quiz';
  /** The route. Without one the dialog is closed. */
  path: string | undefined;
  onClose(wasDeleted: boolean): void;
  children: ReactNode;
}

export function DeleteDialog({ what, path, onClose, children }: DeleteProps) {
  const api = useApi({ refresh: false });
  const text = (
    <>
      {children}
      <p>This cannot be undone. Work that is already assigned keeps its own copy.</p>
    </>
  );
  return (
    <ConfirmDialog
      open={path !== undefined}
      title={`Delete this ${what}?`}
      text={text}
      action={`Delete ${what}`}
      api={api}
      onConfirm={async () => path && (await api.send('DELETE', path)) && onClose(true)}
      onClose={() => path && onClose(false)}
    />
  );
}
