'use client';

import { useState } from 'react';
import { Button } from '../../kit/button.tsx';
import { Row } from '../../kit/page.tsx';
import { Note } from '../../kit/status.tsx';
import { useHydrated } from '../../kit/use-hydrated.ts';
import { BulkDialog, type Outcome, type Task } from './bulk-dialog.tsx';
import { OvertakenNote } from './overtaken-note.tsx';
import type { Planned } from './planned.ts';

export function DraftNote({
  draft,
  canPublish,
  ...props
}: {
  classId: string;
  zone: string;
  draft: Planned;
  canPublish: boolean;
}) {
  const hydrated = useHydrated();
  const [task, setTask] = useState<Task>();
  const [outcome, setOutcome] = useState<Outcome>();
  return (
    <>
      <Note>
        <Row>
          <span>
            This is a draft. Students do not have it, its link does not work for them, and no total counts it.
          </span>
          {canPublish && (
            <Button size="small" disabled={!hydrated} onClick={() => setTask({ action: 'publish', chosen: [draft] })}>
              Publish
            </Button>
          )}
        </Row>
      </Note>
      {outcome?.saved === false && <OvertakenNote titles={outcome.changed} />}
      <BulkDialog
        {...props}
        categories={[]}
        task={task}
        onClose={(ended) => {
          setTask(undefined);
          setOutcome(ended);
        }}
      />
    </>
  );
}
