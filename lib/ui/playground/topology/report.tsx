import { useMemo } from 'react';
import { grouped, type LeftOut } from '../../../broker/definitions/left-out.ts';
import { ASSUMPTIONS } from '../../../topology/probe/kinds.ts';
import type { Finding } from '../../../topology/probe/probe.ts';
import type { Verdict } from '../../../topology/probe/verdict.ts';
import { counted, formatCount } from '../../../words/counted.ts';
import { Button } from '../../kit/button.tsx';
import { InlineText } from '../../kit/inline-text.tsx';
import { Note } from '../../kit/status.tsx';
import { type FindingActions, Findings, Fold } from './findings.tsx';
import type { PlaceName } from './graph.ts';
import styles from './report.module.css';

const MOST_NAMED = 30;
const TONES = { loses: 'bad', open: 'warn', safe: 'good' } as const;

interface ReportProps extends FindingActions {
  findings: Finding[] | null;
  verdict: Verdict | null;
  /** The verdict before the last change. */
  before: string | undefined;
  progress: { done: number; of: number | undefined } | null;
  leftOut: LeftOut[];
  focus: PlaceName | null;
  onShowAll(): void;
}

function LeftOutList({ leftOut }: { leftOut: LeftOut[] }) {
  const groups = useMemo(() => grouped(leftOut), [leftOut]);
  const faults = leftOut.filter(({ isFault }) => isFault).length;
  const head = (
    <>
      <b>What was left out, and why</b>{' '}
      <span>
        {leftOut.length === 0 ? 'Nothing' : counted(leftOut.length, 'thing')}
        {faults > 0 && `. RabbitMQ refuses ${formatCount(faults)} of them too.`}
      </span>
    </>
  );
  return (
    <Fold head={head} isOpen={faults > 0}>
      {groups.length === 0 && <p>Everything in this virtual host was played.</p>}
      <ul className={styles.plain}>
        {groups.slice(0, 1000).map(({ what, names, why }) => (
          <li key={what + why}>
            <b>{what}.</b> {why}{' '}
            {names.length > 0 && (
              <code>
                {names.slice(0, MOST_NAMED).join(', ')}
                {names.length > MOST_NAMED && ' …'}
              </code>
            )}
          </li>
        ))}
      </ul>
    </Fold>
  );
}

export function Report({ findings, verdict, before, progress, leftOut, focus, onShowAll, ...actions }: ReportProps) {
  const shown = useMemo(() => {
    if (!findings || !focus) return findings ?? [];
    return findings
      .map(({ kind, cases }) => ({
        kind,
        cases: cases.filter(({ of, name }) => of === focus.kind && name === focus.name),
      }))
      .filter(({ cases }) => cases.length > 0);
  }, [findings, focus]);
  return (
    <section aria-label="What can this lose?" className={styles.report}>
      <div className={styles.verdict}>
        <div role="status">
          {progress && (
            <Note>
              Playing a restart, a crash, a lost node, a flood, a poison message, an absent consumer and expiry…
            </Note>
          )}
          {!progress && verdict && (
            <Note tone={TONES[verdict.answer]}>
              <strong>{verdict.text}</strong>
              {before && (
                <p>
                  {before === verdict.text
                    ? 'Those numbers are the same as before the change. The findings below are new.'
                    : `Before the change: ${before}`}
                </p>
              )}
            </Note>
          )}
        </div>
        {progress && (
          <label>
            {progress.of === undefined
              ? 'Reading the file'
              : `${formatCount(progress.done)} of ${counted(progress.of, 'queue')}`}
            <progress value={progress.of ? progress.done / progress.of : undefined} />
          </label>
        )}
      </div>
      <div className={styles.list}>
        {/* What an earlier run found stays in place until the new one is over, so that nothing jumps. */}
        <div inert={progress !== null}>
          {focus && findings && (
            <p className={styles.only}>
              <span>
                {shown.length > 0 ? 'Only for' : 'Nothing was found for'} <code>{focus.name}</code>
              </span>
              <Button size="small" variant="ghost" onClick={onShowAll}>
                Show all findings
              </Button>
            </p>
          )}
          <Findings findings={shown} {...actions} />
        </div>
        <div className={styles.group}>
          <h3>About this report</h3>
          <LeftOutList leftOut={leftOut} />
          <Fold head={<b>What every play assumes</b>}>
            <ul className={styles.plain}>
              {ASSUMPTIONS.map((text) => (
                <li key={text}>
                  <InlineText text={text} />
                </li>
              ))}
            </ul>
          </Fold>
        </div>
      </div>
    </section>
  );
}
