'use client';

import { type CSSProperties, lazy, Suspense, useMemo } from 'react';
import { Stack } from '../../kit/page.tsx';
import { Scrollable } from '../../kit/scrollable.tsx';
import { Note } from '../../kit/status.tsx';
import { useHydrated } from '../../kit/use-hydrated.ts';
import type { LabView } from '../../saving/lab-view.ts';
import type { LabWork, Submission } from '../../saving/use-lab-work.ts';
import styles from './outline.module.css';
import { Brief, LabHeader, mainFileOf } from './outline.tsx';
import type { WorkbenchProps } from './workbench.tsx';

const Workbench = lazy(async () => ({ default: (await import('./workbench.tsx')).Workbench }));

/** The workbench around work that is kept elsewhere than with practice. Its brief shows while it loads. */
export function AssignedLab(props: WorkbenchProps) {
  const { outline, starter } = props.lab;
  const size = { '--lines': (starter[mainFileOf(props.lab)] ?? '').split('\n').length } as CSSProperties;
  const loading = (
    <div className={styles.frame} aria-busy>
      <LabHeader outline={outline} />
      <Brief outline={outline} />
    </div>
  );
  return (
    <section tabIndex={-1} data-runnable aria-label={`Lab: ${outline.title}`} className={styles.lab} style={size}>
      <Suspense fallback={loading}>
        {useHydrated() ? <Workbench key={props.lab.language} {...props} /> : loading}
      </Suspense>
    </section>
  );
}

/** Such as a pass from a lesson's own page, where the lesson was assigned before its lab had a Python version. */
function UnplayablePython({ title, files }: { title: string; files: Submission['files'] }) {
  return (
    <Stack>
      <Note>
        “{title}” was written in Python. This assignment has no Python version of the lab, so it cannot be run here.
      </Note>
      {Object.entries(files).map(([name, text]) => (
        <Scrollable key={name} label={name}>
          <strong>{name}</strong>
          <pre>{text}</pre>
        </Scrollable>
      ))}
    </Stack>
  );
}

/** Plays a submission again with the server's seed, beside the server's grade. Nothing can be changed. */
export function ReplayedLab({ lab, submission }: { lab: LabView; submission: Submission }) {
  const work = useMemo(
    (): LabWork => ({
      ready: true,
      signedIn: true,
      frozen: true,
      files: submission.files,
      setFiles() {},
      saveState: 'saved',
      conflict: null,
      // Its score is shown beside it, and may count goals that are not.
      passed: false,
      submissions: [submission],
    }),
    [submission],
  );
  if (submission.language === 'python' && lab.language !== 'python') {
    return <UnplayablePython title={lab.outline.title} files={submission.files} />;
  }
  return <AssignedLab key={submission.id} lab={lab} work={work} />;
}
