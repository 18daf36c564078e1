'use client';

import { Plus } from 'lucide-react';
import { useState } from 'react';
import { ApiForm } from '../../kit/api-form.tsx';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { useHydrated } from '../../kit/use-hydrated.ts';
import { ClassFields, type CourseChoice } from './class-fields.tsx';

export function NewClass({ courses }: { courses: CourseChoice[] }) {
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
          goTo={({ id }) => `/teach/${id}/roster`}
        >
          <ClassFields courses={courses} />
        </ApiForm>
      </Dialog>
    </>
  );
}
