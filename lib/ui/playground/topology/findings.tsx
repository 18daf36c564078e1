import { ChevronRight, Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { EFFECTS, type Effect, KINDS, type KindId } from '../../../topology/probe/kinds.ts';
import type { Case, Finding } from '../../../topology/probe/probe.ts';
import { countOf, isLoss } from '../../../topology/probe/verdict.ts';
import { formatCount } from '../../../words/counted.ts';
import { Button } from '../../kit/button.tsx';
import { InlineText } from '../../kit/inline-text.tsx';
import { Badge, type Tone } from '../../kit/status.tsx';
import { Explained } from '../../workbench/parts/explained.tsx';
import type { PlaceName } from './graph.ts';
import styles from './report.module.css';

const SHOWN_AT_FIRST = 5;
const SHOWN_NEXT = 100;
const TONES: Record<Effect, Tone> = {
  lost: 'bad',
  unknown: 'warn',
  policy: 'accent',
  blocked: 'warn',
  grows: 'warn',
  duplicated: 'info',
  notice: 'neutral',
};

export interface FindingActions {
  onFocus(place: PlaceName): void;
  onReplay(kind: KindId, one: Case): void;
}

/** One row of the report, which opens. */
export function Fold({ head, isOpen, children }: { head: ReactNode; isOpen?: boolean; children: ReactNode }) {
  return (
    <details className={styles.fold} open={isOpen}>
      <summary>
        <ChevronRight size={15} aria-hidden />
        {head}
      </summary>
      <div>{children}</div>
    </details>
  );
}

function FindingRow({ finding, isOpen, onFocus, onReplay }: { finding: Finding; isOpen: boolean } & FindingActions) {
  const [count, setCount] = useState(SHOWN_AT_FIRST);
  const { kind, cases } = finding;
  const { effect, title, happens, assumes, fix, topic } = KINDS[kind];
  const head = (
    <>
      <b>{title}</b>{' '}
      <span>
        <Badge tone={TONES[effect]}>{EFFECTS[effect]}</Badge> {countOf(finding)}
      </span>
    </>
  );
  return (
    <Fold head={head} isOpen={isOpen}>
      <p>
        <InlineText text={happens} />
      </p>
      <ul className={styles.cases}>
        {cases.slice(0, count).map((one) => (
          <li key={`${one.of} ${one.name} ${one.play.variant}`}>
            <p>
              <button
                type="button"
                title="Show it in the picture"
                onClick={() => onFocus({ kind: one.of, name: one.name })}
              >
                {one.name}
              </button>{' '}
              {one.detail && <InlineText text={one.detail} />}
            </p>
            <Button size="small" aria-label={`Replay it for ${one.name}`} onClick={() => onReplay(kind, one)}>
              <Play size={12} fill="currentColor" aria-hidden /> Replay
            </Button>
          </li>
        ))}
      </ul>
      {cases.length > count && (
        <Button size="small" variant="ghost" onClick={() => setCount(count + SHOWN_NEXT)}>
          Show {formatCount(Math.min(SHOWN_NEXT, cases.length - count))} more
        </Button>
      )}
      <dl className={styles.advice}>
        <dt>Assumes</dt>
        <dd>
          <InlineText text={assumes} />
        </dd>
        <dt>To do</dt>
        <dd>
          <Explained why={{ text: fix, topic }} />
        </dd>
      </dl>
    </Fold>
  );
}

export function Findings({ findings, ...actions }: { findings: Finding[] } & FindingActions) {
  const groups = [
    ['Can be lost', findings.filter(isLoss)],
    ['Also found', findings.filter((finding) => !isLoss(finding))],
  ] as const;
  return groups.map(
    ([heading, group]) =>
      group.length > 0 && (
        <div key={heading} className={styles.group}>
          <h3>{heading}</h3>
          {group.map((finding) => (
            <FindingRow key={finding.kind} finding={finding} isOpen={finding === findings[0]} {...actions} />
          ))}
        </div>
      ),
  );
}
