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
        <span className={styles.kicker}>{outline.system ? 'Drill' : 'Lab'}</span>
        <h3>{outline.title}</h3>
      </div>
      <div className={styles.tools}>{children}</div>
    </div>
  );
}

/** What stands between two lines of three backticks is shown as it was typed, as a diagram needs. */
function Task({ text }: { text: string }) {
  const parts = text.split(/^```\n(.*?)\n```$/ms).map((part, index) => ({ part, number: index + 1 }));
  return parts.map(({ part, number }) =>
    number % 2 ? <Paragraphs key={number} text={part.trim()} /> : <pre key={number}>{part}</pre>,
  );
}

function Story({ outline }: { outline: LabOutline }) {
  const steps = outline.steps.map(({ label }, index) => ({ label, number: index + 1 }));
  return (
    <>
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
      {outline.varies && (
        <div className={styles.varies}>
          <p className={`eyebrow ${styles.label}`}>What varies</p>
          <p>
            One run of these steps is called a play. After the usual play, your code must also meet the goals in plays
            with other data and timing
            {outline.varies.length > 0 ? ', and if:' : '.'}
          </p>
          <ul>
            {outline.varies.map((clause) => (
              <li key={clause}>
                <InlineText text={clause} />
              </li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}

const ON_CALL =
  'Look into the live system, and fix it in the code or with commands. Deploy tries your code there. When it ' +
  'works again, press Run. That grades your code and `runbook.sh` on a new copy of the broken system, with its backlog.';

export function Brief({ outline, ...panel }: { outline: LabOutline } & ComponentProps<'div'>) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div tabIndex={0} className={styles.brief} {...panel}>
      <div className={styles.task} data-alert={outline.system && ''}>
        <Task text={outline.brief} />
      </div>
      {outline.system && (
        <div className={styles.task}>
          <p className={`eyebrow ${styles.label}`}>What to do</p>
          <Paragraphs text={ON_CALL} />
          <p className={`eyebrow ${styles.label}`}>How it should work</p>
          <Task text={outline.system} />
        </div>
      )}
      {outline.system ? (
        <details>
          <summary>How your fix is graded</summary>
          <Story outline={outline} />
        </details>
      ) : (
        <Story outline={outline} />
      )}
    </div>
  );
}

interface GoalsProps {
  isOutdated?: boolean;
  isBusy?: boolean;
  /** Follows the heading, where the marks are not the whole truth about the draft. */
  scope?: string | false;
  children: ReactNode;
}

export function Goals({ isOutdated, isBusy, scope, children }: GoalsProps) {
  return (
    <div className={styles.goals} data-outdated={isOutdated || undefined}>
      <p className={`eyebrow ${styles.label}`}>{scope ? `Goals, ${scope}` : 'Goals'}</p>
      <ul aria-label="Goals" aria-busy={isBusy}>
        {children}
      </ul>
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
