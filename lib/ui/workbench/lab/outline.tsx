import type { ComponentProps, ReactNode } from 'react';
import type { LabOutline } from '../../../grader/report.ts';
import { InlineText } from '../../kit/inline-text.tsx';
import { Paragraphs } from '../../kit/paragraphs.tsx';
import type { LabView } from '../../saving/lab-view.ts';
import styles from './outline.module.css';

/** The file to open first: of those that the student may change, the first that the brief names. */
export function mainFileOf({ starter, outline: { brief, readOnly } }: LabView): string {
  const paths = Object.keys(starter);
  const mention = (path: string) => (brief.includes(path) ? brief.indexOf(path) : brief.length);
  return paths.filter((path) => !readOnly.includes(path)).sort((a, b) => mention(a) - mention(b))[0] ?? paths[0] ?? '';
}

export function LabHeader({ outline, children }: { outline: LabOutline; children?: ReactNode }) {
  return (
    <div className={styles.header}>
      <div className={styles.title}>
        <span className={styles.kicker}>Lab</span>
        <h3>{outline.title}</h3>
      </div>
      <div className={styles.tools}>{children}</div>
    </div>
  );
}

export function Brief({ outline, ...panel }: { outline: LabOutline } & ComponentProps<'div'>) {
  const steps = outline.steps.map(({ label }, index) => ({ label, number: index + 1 }));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div tabIndex={0} className={styles.brief} {...panel}>
      <div className={styles.task}>
        <Paragraphs text={outline.brief} />
      </div>
      <div>
        <p className={`eyebrow ${styles.label}`}>When you press Run</p>
        <ol className={styles.steps}>
          {steps.map(({ number, label }) => (
            <li key={number}>
              <span>
                <InlineText text={label} />
              </span>
            </li>
          ))}
        </ol>
      </div>
    </div>
  );
}

export function Goals({ isOutdated, children }: { isOutdated?: boolean; children: ReactNode }) {
  return (
    <div className={styles.goals} data-outdated={isOutdated || undefined}>
      <p className={`eyebrow ${styles.label}`}>{isOutdated ? 'Goals, in the last run' : 'Goals'}</p>
      <ul aria-label="Goals">{children}</ul>
    </div>
  );
}

/** `met` is left out until there has been a run. */
export function GoalRow(props: { title: string; met?: boolean; icon?: ReactNode; children?: ReactNode }) {
  const { title, met, icon, children } = props;
  return (
    <li data-met={met}>
      <span className={styles.tick} aria-hidden>
        {icon}
      </span>
      <div>
        {met !== undefined && <span className="visually-hidden">{met ? 'Met: ' : 'Missed: '}</span>}
        <InlineText text={title} />
        {children}
      </div>
    </li>
  );
}
