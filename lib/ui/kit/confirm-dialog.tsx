import type { ReactNode } from 'react';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import { Row, Stack } from './page.tsx';
import { ErrorLine } from './status.tsx';
import type { Api } from './use-api.ts';

export interface Confirmation {
  /** The question. */
  title: string;
  /** What follows from saying yes. */
  text: ReactNode;
  /** The button that says yes. */
  action: string;
  /** Off for a step that loses nothing. */
  isDangerous?: boolean;
}

interface ConfirmDialogProps extends Confirmation {
  open: boolean;
  /** The one that `onConfirm` sends with. Its refusal shows here. */
  api: Api;
  onConfirm(): void;
  onClose(): void;
}

export function ConfirmDialog(props: ConfirmDialogProps) {
  const { open, title, text, action, isDangerous = true, api, onConfirm, onClose } = props;
  function close() {
    api.clearError();
    onClose();
  }
  return (
    <Dialog open={open} onClose={close} title={title}>
      <Stack>
        {typeof text === 'string' ? <p>{text}</p> : text}
        <ErrorLine error={api.error} />
        <Row>
          <Button variant={isDangerous ? 'danger' : 'primary'} {...api.button} onClick={onConfirm}>
            {action}
          </Button>
          <Button data-autofocus onClick={close}>
            Cancel
          </Button>
        </Row>
      </Stack>
    </Dialog>
  );
}
