import type { ReactNode } from 'react';
import { Button } from '../primitives/button.tsx';
import { Dialog } from '../primitives/dialog.tsx';
import { Row, Stack } from '../primitives/page.tsx';
import { ErrorLine } from '../primitives/status.tsx';
import { useApi } from '../primitives/use-api.ts';

interface DeleteProps {
  what: 'question' | 'quiz';
  /** The route. Without one the dialog is closed. */
  path: string | undefined;
  onClose(wasDeleted: boolean): void;
  children: ReactNode;
}

export function DeleteDialog({ what, path, onClose, children }: DeleteProps) {
  const { send, error, clearError, button } = useApi({ refresh: false });
  function close(wasDeleted: boolean) {
    clearError();
    if (path) onClose(wasDeleted);
  }
  return (
    <Dialog open={path !== undefined} onClose={() => close(false)} title={`Delete this ${what}?`}>
      <Stack>
        {children}
        <p>This cannot be undone. Work that is already assigned keeps its own copy.</p>
        <ErrorLine error={error} />
        <Row>
          <Button
            variant="danger"
            {...button}
            onClick={async () => path && (await send('DELETE', path)) && close(true)}
          >
            Delete {what}
          </Button>
          <Button onClick={() => close(false)}>Cancel</Button>
        </Row>
      </Stack>
    </Dialog>
  );
}
