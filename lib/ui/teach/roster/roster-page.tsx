'use client';

import { Plus, Send, Upload } from 'lucide-react';
import { useState } from 'react';
import type { JoinRequestView } from '../../../classroom/enrolment/joining.ts';
import type { SeatView } from '../../../classroom/enrolment/seats.ts';
import { counted } from '../../../words/counted.ts';
import { Button, buttonClass } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { PageHeading } from '../../kit/page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { EmptyState } from '../../kit/status.tsx';
import { useHydrated } from '../../kit/use-hydrated.ts';
import { Requests } from './requests.tsx';
import { SeatForm } from './seat-form.tsx';
import { SeatPanel } from './seat-panel.tsx';
import { SeatTable } from './seat-table.tsx';

interface RosterPageProps {
  classId: string;
  seats: SeatView[];
  requests: JoinRequestView[];
  isInstructor: boolean;
}

export function RosterPage({ classId, seats, requests, isInstructor }: RosterPageProps) {
  const hydrated = useHydrated();
  // A seat's id, or `new`.
  const [opened, setOpened] = useState<string>();
  const close = () => setOpened(undefined);
  const seat = seats.find(({ id }) => id === opened);
  const enrolled = seats.filter(({ isRemoved }) => !isRemoved);
  const isEmpty = seats.length === 0;
  const importLink = isInstructor && (
    <PageLink
      href={`/teach/${classId}/roster/import`}
      className={buttonClass({ variant: isEmpty ? 'primary' : 'secondary' })}
    >
      <Upload size={16} /> Import a roster
    </PageLink>
  );
  const actions = (
    <>
      {isInstructor && (
        <Button disabled={!hydrated} onClick={() => setOpened('new')}>
          <Plus size={16} /> Add a student
        </Button>
      )}
      {!isEmpty && importLink}
      <PageLink
        href={`/teach/${classId}/roster/invite`}
        className={buttonClass({ variant: isEmpty ? 'secondary' : 'primary' })}
      >
        <Send size={16} /> Invite students
      </PageLink>
    </>
  );
  const joined = enrolled.filter(({ account }) => account).length;
  return (
    <>
      <PageHeading
        title="Roster"
        lead={!isEmpty && `${joined} of ${counted(enrolled.length, 'student')} joined.`}
        actions={actions}
      />
      {requests.length > 0 && <Requests classId={classId} requests={requests} seats={seats} />}
      {isEmpty ? (
        <EmptyState title="Nobody is on the roster yet" action={importLink}>
          Bring a file from Canvas, Moodle, Blackboard or a spreadsheet. Or give out the class code, and approve who
          asks.
        </EmptyState>
      ) : (
        <SeatTable seats={seats} onOpen={setOpened} />
      )}
      <Dialog open={opened !== undefined} onClose={close} title={seat?.name ?? 'Add a student'}>
        {seat ? (
          <SeatPanel classId={classId} seat={seat} isInstructor={isInstructor} onClose={close} />
        ) : (
          <SeatForm classId={classId} canEdit onDone={close} />
        )}
      </Dialog>
    </>
  );
}
