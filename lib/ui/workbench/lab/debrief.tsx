import { useEffect, useState } from 'react';
import { callApi } from '../../kit/api.ts';
import { Paragraphs } from '../../kit/paragraphs.tsx';
import styles from './help.module.css';

/** It may give the answer away, so it comes with the solution, and is not shown while that is withheld. */
export function Debrief({ solutionUrl }: { solutionUrl: string }) {
  const [text, setText] = useState<string>();
  useEffect(() => {
    callApi<{ debrief?: string }>(solutionUrl.replace(/^\/api\//, '')).then(
      ({ debrief }) => setText(debrief),
      () => setText(undefined),
    );
  }, [solutionUrl]);
  if (!text) return null;
  return (
    <section className={styles.debrief} aria-label="Debrief">
      <b>Debrief</b>
      <Paragraphs text={text} />
    </section>
  );
}
