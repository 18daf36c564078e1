'use client';

import { Plus } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { Button } from '../primitives/button.tsx';
import { Dialog } from '../primitives/dialog.tsx';
import { useHydrated } from '../primitives/use-hydrated.ts';
import { ClassFields, type CourseChoice } from './class-fields.tsx';
import { ApiForm } from './form.tsx';

export function NewClass({ courses }: { courses: CourseChoice[] }) {
  const router = useRouter();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="primary" disabled={!useHydrated()} onClick={() => setOpen(true)}>
        <Plus size={16} /> New class
      </Button>
      <Dialog open={open} onClose={() => setOpen(false)} title="New class">
        <ApiForm<{ id: string }>
          method="POST"
          path="classes"
          label="Create class"
          refresh={false}
          onDone={({ id }) => router.push(`/teach/${id}/roster`)}
        >
          <ClassFields courses={courses} />
        </ApiForm>
      </Dialog>
    </>
  );
}
