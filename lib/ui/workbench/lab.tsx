'use client';

// Every lesson page loads this file, so it holds only what shows before the workbench does.
import { type ComponentType, type CSSProperties, useCallback, useEffect, useRef, useState } from 'react';
import { Button } from '../kit/button.tsx';
import type { LabView } from '../saving/lab-view.ts';
import { StaticCode } from './editor/static-code.tsx';
import styles from './lab/outline.module.css';
import { Brief, GoalRow, Goals, LabHeader, mainFileOf } from './lab/outline.tsx';

export function Lab({ lab }: { lab: LabView }) {
  const root = useRef<HTMLElement>(null);
  const [PracticeLab, setPracticeLab] = useState<ComponentType<{ lab: LabView }>>();
  const [failed, setFailed] = useState(false);
  const { outline } = lab;
  const starter = lab.starter[mainFileOf(lab)] ?? '';

  const load = useCallback(() => {
    import('./lab/practice.tsx').then(
      (module) => {
        // The button that has the focus is about to go.
        if (document.activeElement?.closest('[data-lab-preview]')?.parentElement === root.current)
          root.current?.focus();
        setPracticeLab(() => module.PracticeLab);
      },
      () => setFailed(true),
    );
  }, []);

  useEffect(() => {
    if (PracticeLab || !root.current) return;
    const observer = new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting && load(), {
      rootMargin: '300px',
    });
    observer.observe(root.current);
    return () => observer.disconnect();
  }, [PracticeLab, load]);

  return (
    <section
      ref={root}
      id={`lab-${outline.id}`}
      tabIndex={-1}
      data-runnable
      aria-label={`Lab: ${outline.title}`}
      className={styles.lab}
      style={{ '--lines': starter.split('\n').length } as CSSProperties}
    >
      {PracticeLab ? (
        <PracticeLab key={`${lab.course}/${outline.id}`} lab={lab} />
      ) : (
        <div className={styles.frame} data-lab-preview>
          <LabHeader outline={outline} />
          <Brief outline={outline} />
          <div className={styles.codeSide}>
            <div className={styles.toolbar}>
              <span role="status">{failed && 'The lab could not be loaded. Check your connection.'}</span>
              <Button size="small" onFocus={load} onClick={load}>
                {failed ? 'Try again' : 'Open the editor'}
              </Button>
            </div>
            <div className={styles.code}>
              <StaticCode text={starter} />
            </div>
          </div>
          <div className={styles.guideSide}>
            <Goals>
              {outline.goals.map(({ id, title }) => (
                <GoalRow key={id} title={title} />
              ))}
            </Goals>
          </div>
        </div>
      )}
    </section>
  );
}
