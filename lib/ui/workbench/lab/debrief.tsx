import { useEffect, useState } from 'react';
import type { ShownCause } from '../../../content/drills.ts';
import { ApiError, callApi } from '../../kit/api.ts';
import { messageOfError } from '../../kit/message-of-error.ts';
import { PageLink } from '../../kit/page-link.tsx';
import { Paragraphs } from '../../kit/paragraphs.tsx';
import styles from './help.module.css';

interface Told {
  debrief?: string;
  cause?: ShownCause;
}

/** A drill has promised to name its cause, so it says why it cannot. */
function excuseFor(error: unknown): Told {
  const isHeld = error instanceof ApiError && error.status === 403;
  return {
    debrief: `${isHeld ? 'The cause is shown with the solution.' : 'The cause could not be loaded.'} ${messageOfError(error)}`,
  };
}

/** It may give the answer away, so it comes with the solution, and is not shown while that is withheld. */
export function Debrief({ solutionUrl, isDrill = false }: { solutionUrl: string; isDrill?: boolean }) {
  const [{ debrief, cause }, setTold] = useState<Told>({});
  useEffect(() => {
    callApi<Told>(solutionUrl.replace(/^\/api\//, '')).then(setTold, (error) =>
      setTold(isDrill ? excuseFor(error) : {}),
    );
  }, [solutionUrl, isDrill]);
  if (!debrief) return null;
  return (
    <section className={styles.debrief} aria-label="Debrief">
      <b>{cause ? `The cause: ${cause.name}` : 'Debrief'}</b>
      <Paragraphs text={debrief} />
      {cause?.lesson && (
        <p>
          Read more in the lesson <PageLink href={cause.lesson.href}>{cause.lesson.title}</PageLink>.
        </p>
      )}
    </section>
  );
}
