import { Users } from 'lucide-react';
import { useState } from 'react';
import type { ClassSharing } from '../../../classroom/bank/records.ts';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Select, SelectOptions } from '../../kit/field.tsx';
import { Muted, Stack } from '../../kit/page.tsx';
import { EmptyState, ErrorLine } from '../../kit/status.tsx';
import { useApi } from '../../kit/use-api.ts';

const ACCESS: Record<ClassSharing['access'], string> = {
  none: 'Not shared',
  use: 'Its staff can use my questions',
  edit: 'Its staff can also edit them',
};

const listed = (names: string[]) => new Intl.ListFormat('en-GB').format(names);

export function sharingText(classes: ClassSharing[]): string {
  const titles = classes.flatMap(({ title, access }) => (access === 'none' ? [] : title));
  return titles.length > 0 ? `Shared with the staff of ${listed(titles)}.` : 'Yours alone.';
}

function ClassAccess({ classId, title, staff, access }: ClassSharing) {
  const { send, busy, error } = useApi();
  const [wanted, setWanted] = useState<string>();
  const people = staff.length > 0 ? `Its other staff: ${listed(staff)}.` : 'It has no other staff yet.';
  return (
    <>
      <Select
        label={title}
        hint={people}
        aria-disabled={busy}
        value={(busy && wanted) || access}
        onChange={({ target: { value } }) => {
          if (busy) return;
          setWanted(value);
          void send('PUT', `classes/${classId}/bank-share`, { access: value });
        }}
      >
        <SelectOptions texts={ACCESS} />
      </Select>
      <ErrorLine error={error} />
    </>
  );
}

export function ShareButton({ classes }: { classes: ClassSharing[] }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <Users size={16} /> Share
      </Button>
      <Dialog open={isOpen} onClose={() => setOpen(false)} title="Share your questions">
        {classes.length === 0 ? (
          <EmptyState title="You have no class yet">
            A bank is shared with the staff of a class that you teach.
          </EmptyState>
        ) : (
          <Stack>
            <p>
              Staff see all of your questions, with their keys. Your quizzes stay private. A choice takes effect at
              once.
            </p>
            {classes.map((one) => (
              <ClassAccess key={one.classId} {...one} />
            ))}
            <Muted>
              Someone who leaves the class loses access, and assigned work stays as it is. An assistant who is also your
              student gets no access.
            </Muted>
          </Stack>
        )}
      </Dialog>
    </>
  );
}
