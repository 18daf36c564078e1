import { type ReactNode, useState } from 'react';
import type { NamedCategory } from '../../../classroom/assignments/fields.ts';
import type { BulkChange, BulkReply } from '../../../classroom/teaching/bulk.ts';
import { counted } from '../../../words/counted.ts';
import { randomId } from '../../kit/api.ts';
import { Button } from '../../kit/button.tsx';
import { ConfirmRequest } from '../../kit/confirm-request.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { useDone, valuesIn } from '../../kit/edit-form.tsx';
import { Muted, Row, Stack } from '../../kit/page.tsx';
import { ErrorLine } from '../../kit/status.tsx';
import { useApi, withFields } from '../../kit/use-api.ts';
import { EditFields, PublishText, ShiftFields } from './bulk-fields.tsx';
import { type Planned, shownOf } from './planned.ts';

export type Action = BulkChange['kind'];

/** `chosen` is as the page showed them when the dialog opened, so that sending it again asks for the same. */
export interface Task {
  action: Action;
  chosen: Planned[];
}

export type Outcome = BulkReply & { done: string };

export const ACTIONS: Record<Action, { verb: string; past: string; takes(each: Planned): boolean }> = {
  edit: { verb: 'Edit', past: 'Changed', takes: () => true },
  shift: { verb: 'Shift', past: 'Shifted', takes: () => true },
  duplicate: { verb: 'Duplicate', past: 'Duplicated', takes: () => true },
  publish: { verb: 'Publish', past: 'Published', takes: ({ isDraft }) => isDraft },
  unpublish: { verb: 'Unpublish', past: 'Unpublished', takes: ({ isDraft }) => !isDraft },
  delete: { verb: 'Delete', past: 'Deleted', takes: ({ isDraft }) => isDraft },
};

function subjectOf({ action, chosen }: Task): string {
  if (chosen.length === 1) return `“${chosen[0]?.title}”`;
  return counted(chosen.length, action === 'publish' || action === 'delete' ? 'draft' : 'assignment');
}

interface BulkDialogProps {
  classId: string;
  task?: Task;
  zone: string;
  categories: NamedCategory[];
  /** Without an outcome, it was cancelled. */
  onClose(outcome?: Outcome): void;
}

function BulkForm({ classId, task, zone, categories, onClose }: BulkDialogProps & { task: Task }) {
  const { action, chosen } = task;
  const api = useApi();
  const [requestId] = useState(randomId);
  const [reply, setReply] = useState<BulkReply>();
  const done = `${ACTIONS[action].past} ${subjectOf(task)}.`;
  useDone(reply !== undefined && !api.busy, () => onClose(reply && { ...reply, done }));

  const send = withFields(async ({ days }, form) => {
    const { lateDays, ...values } = valuesIn(form);
    const change = { kind: action, days: Number(days), requestId, values, lateDays };
    setReply(await api.send<BulkReply>('PATCH', `classes/${classId}/plan`, { shown: chosen.map(shownOf), change }));
  });
  const bodies: Record<Action, ReactNode> = {
    edit: <EditFields {...{ chosen, zone, categories }} />,
    shift: (
      <>
        <ShiftFields {...{ chosen, zone }} least={1} />
        <Muted>
          Sections’ dates and release dates move too, and all keep their time of day. Extensions do not move.
        </Muted>
      </>
    ),
    duplicate: (
      <>
        <ShiftFields {...{ chosen, zone }} least={0} />
        <Muted>The copies are drafts, with the same questions and settings, and no extensions.</Muted>
      </>
    ),
    publish: <PublishText {...{ chosen, zone }} />,
    unpublish: <p>Students will no longer have this work. Only work that nobody has started can be a draft again.</p>,
    delete: <p>This cannot be undone. No student’s work is lost, since a draft has none.</p>,
  };
  return (
    <form method="post" onSubmit={send}>
      <Stack>
        {bodies[action]}
        <ErrorLine error={api.error} />
        <Row>
          <Button type="submit" variant={action === 'delete' ? 'danger' : 'primary'} {...api.button}>
            {action === 'edit' ? 'Save' : ACTIONS[action].verb}
          </Button>
          <Button data-autofocus={action === 'edit' ? undefined : true} onClick={() => onClose()}>
            Cancel
          </Button>
          <Muted role="status">{api.busy && !api.question && 'Working…'}</Muted>
        </Row>
      </Stack>
      <ConfirmRequest api={api} />
    </form>
  );
}

export function BulkDialog({ task, ...props }: BulkDialogProps) {
  return (
    <Dialog
      open={task !== undefined}
      onClose={() => task && props.onClose()}
      title={task ? `${ACTIONS[task.action].verb} ${subjectOf(task)}` : ''}
    >
      {task && <BulkForm {...props} task={task} />}
    </Dialog>
  );
}
