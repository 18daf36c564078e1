import { useEffect, useState } from 'react';
import { callApi } from '../../kit/api.ts';
import { PageLink } from '../../kit/page-link.tsx';
import { Note } from '../../kit/status.tsx';
import type { LabView } from '../../saving/lab-view.ts';
import styles from './workbench.module.css';

/** Tells a student whether a pass in the lesson is their graded work. */
export function AssignedNote({ lab: { course, outline } }: { lab: LabView }) {
  const [assignments, setAssignments] = useState<{ id: string; title: string; counts: boolean }[]>([]);
  useEffect(() => {
    callApi<typeof assignments>(`courses/${course}/labs/${outline.id}/assignments`).then(setAssignments, () => {});
  }, [course, outline.id]);
  return assignments.map(({ id, title, counts }) => (
    <div key={id} className={styles.assigned}>
      <Note>
        {counts
          ? 'When you pass this lab here, it counts for your grade in'
          : 'This is practice, and is not handed in. For your grade, submit this lab in'}{' '}
        <PageLink href={`/assignments/${id}`}>{title}</PageLink>.
      </Note>
    </div>
  ));
}
