'use client';

import { Plus } from 'lucide-react';
import { useState } from 'react';
import { ApiForm } from '../primitives/api-form.tsx';
import { Button } from '../primitives/button.tsx';
import { Dialog } from '../primitives/dialog.tsx';
import { useHydrated } from '../primitives/use-hydrated.ts';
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
