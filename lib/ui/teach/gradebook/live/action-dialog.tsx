'use client';

import { AlarmClockPlus, Megaphone } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type AssignmentRef, assignmentApi } from '../../../../classroom/gradebook/paths.ts';
import { Button } from '../../../kit/button.tsx';
import { ConfirmRequest } from '../../../kit/confirm-request.tsx';
import { Dialog } from '../../../kit/dialog.tsx';
import { Field } from '../../../kit/field.tsx';
import { Row, Stack } from '../../../kit/page.tsx';
import { ErrorLine } from '../../../kit/status.tsx';
import { useApi, withFields } from '../../../kit/use-api.ts';
import { useHydrated } from '../../../kit/use-hydrated.ts';
import { MinutesDialog, type MinutesOf } from '../../assignments/minutes.tsx';

export interface Action {
  title: string;
  button: string;
  route: 'reopen' | 'notices';
  /** Sent along with what the form holds. */
  about?: object;
  field: ReactNode;
}

const minutesField = (hint: string) => (
  <Field
    label="Minutes"
    name="minutes"
    type="number"
    min={1}
    step={1}
    defaultValue={5}
    required
    data-autofocus
    hint={hint}
  />
);

export const reopening = (name: string, attempt: string): Action => ({
  title: `Reopen the attempt of ${name}`,
  button: 'Reopen',
  route: 'reopen',
  about: { attempt },
  field: minutesField('They go on with their saved answers for at least this long, starting now.'),
});

const NOTICE: Action = {
  title: 'Post a notice',
  button: 'Post',
  route: 'notices',
  field: (
    <Field
      label="Notice"
      name="text"
      maxLength={500}
      required
      data-autofocus
      hint="Everyone who is working sees it within seconds."
    />
  ),
};

interface DialogProps {
  assignment: AssignmentRef;
  action: Action | undefined;
  onClose(): void;
}

export function ActionDialog({ assignment, action, onClose }: DialogProps) {
  const api = useApi();
  const close = () => {
    api.clearError();
    onClose();
  };
  const send = withFields(async ({ minutes, text }) => {
    const body = { ...action?.about, text, minutes: minutes && Number(minutes) };
    if (action && (await api.send('POST', assignmentApi(assignment, action.route), body))) close();
  });
  return (
    <Dialog open={action !== undefined} onClose={close} title={action?.title ?? ''}>
      <form onSubmit={send}>
        <Stack>
          {action?.field}
          <ErrorLine error={api.error} />
          <Row>
            <Button type="submit" variant="primary" {...api.button}>
              {action?.button}
            </Button>
            <Button onClick={close}>Cancel</Button>
          </Row>
        </Stack>
        <ConfirmRequest api={api} />
      </form>
    </Dialog>
  );
}

export function ClassActions({ assignment, addedMinutes }: { assignment: AssignmentRef; addedMinutes: number }) {
  const [minutes, setMinutes] = useState<MinutesOf>();
  const [action, setAction] = useState<Action>();
  const disabled = !useHydrated();
  return (
    <>
      <Button disabled={disabled} onClick={() => setMinutes({ minutes: addedMinutes })}>
        <AlarmClockPlus size={16} /> Add minutes for all
      </Button>
      <Button disabled={disabled} onClick={() => setAction(NOTICE)}>
        <Megaphone size={16} /> Post a notice
      </Button>
      <MinutesDialog path={assignmentApi(assignment)} of={minutes} onClose={() => setMinutes(undefined)} />
      <ActionDialog assignment={assignment} action={action} onClose={() => setAction(undefined)} />
    </>
  );
}
