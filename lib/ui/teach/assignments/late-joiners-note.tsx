import { counted } from '../../../words/counted.ts';
import { Stack } from '../../kit/page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { Note } from '../../kit/status.tsx';

const NAMED = 5;

export const newDatesPath = (classId: string, seatId: string) => `/teach/${classId}/gradebook/${seatId}/dates`;

interface NoteProps {
  classId: string;
  students: { id: string; name: string; missed: number }[];
}

export function LateJoinersNote({ classId, students }: NoteProps) {
  if (students.length === 0) return null;
  return (
    <Note>
      <Stack>
        {students.slice(0, NAMED).map(({ id, name, missed }) => (
          <p key={id}>
            {name} joined after {counted(missed, 'assignment was', 'assignments were')} due.{' '}
            <PageLink href={newDatesPath(classId, id)} aria-label={`Give new dates to ${name}`}>
              Give new dates
            </PageLink>
          </p>
        ))}
        {students.length > NAMED && <p>Others did too. They are named here once these have their dates.</p>}
      </Stack>
    </Note>
  );
}
