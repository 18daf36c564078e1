import { useEffect, useState } from 'react';
import { callApi } from '../../primitives/api.ts';
import { PageLink } from '../../primitives/page-link.tsx';
import { Note } from '../../primitives/status.tsx';
import type { LabView } from '../../progress/lab-view.ts';
import styles from './workbench.module.css';

/** Keeps a student from thinking that a pass in the lesson hands their assignment in. */
export function AssignedNote({ lab: { course, outline } }: { lab: LabView }) {
  const [assignments, setAssignments] = useState<{ id: string; title: string }[]>([]);
  useEffect(() => {
    callApi<typeof assignments>(`courses/${course}/labs/${outline.id}/assignments`).then(setAssignments, () => {});
  }, [course, outline.id]);
  return assignments.map(({ id, title }) => (
    <div key={id} className={styles.assigned}>
      <Note>
        This is practice, and is not handed in. For your grade, submit this lab in{' '}
        <PageLink href={`/assignments/${id}`}>{title}</PageLink>.
      </Note>
    </div>
  ));
}
