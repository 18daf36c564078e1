import { useState } from 'react';
import { type Counter, type QueueSeries, rateAt, SAMPLE_MS } from '../../../grader/live/metrics.ts';
import type { RunLog } from '../../../grader/report.ts';
import { formatCount } from '../../../words/counted.ts';
import { Scrollable } from '../../kit/scrollable.tsx';
import { Chart, type Line, minutesAndSeconds } from './chart.tsx';
import styles from './drill.module.css';

const SHOWN_SECONDS = 300;
const RATE_SECONDS = 6;
const COLOURS = 8;
const MOST_QUEUES = 12;
const MOST_MARKS_NAMED = 4;
const COUNTERS: [Counter, string][] = [
  ['incoming', 'In'],
  ['delivered', 'Delivered'],
  ['acked', 'Acked'],
];
const COLUMNS = [['ready', 'Ready'], ['unacked', 'Unacked'], ['consumers', 'Consumers'], ...COUNTERS] as const;

interface GraphsProps {
  log: RunLog;
  queues: QueueSeries[];
  changedAt?: number[];
}

/** What an operator would know of. The story's other steps may be the fault itself. */
function marksIn({ steps }: RunLog, changedAt: number[]) {
  const restarts = steps.flatMap(({ kind, started: { at } }, index) => {
    if (kind === 'restart') return { at, text: 'broker restarted' };
    return kind === 'stop' && steps[index + 1]?.kind === 'start' ? { at, text: 'services restarted' } : [];
  });
  return [...restarts, ...changedAt.map((at) => ({ at, text: 'your command' }))].sort((a, b) => a.at - b.at);
}

/** Each queue's backlog, unacknowledged messages and rates over time, above a table of the same numbers now. */
export function Graphs({ log, queues: every, changedAt = [] }: GraphsProps) {
  const [chosen, setChosen] = useState<string>();
  const kept = every.length > MOST_QUEUES ? every.filter(({ isDeleted }) => !isDeleted) : every;
  const queues = kept.slice(0, MOST_QUEUES).map((queue, index) => ({ ...queue, look: `${index % COLOURS}` }));
  const selected = queues.find(({ name }) => name === chosen);
  const rated = selected ?? queues[0];
  const to = Math.floor(log.endedAt / SAMPLE_MS);
  const from = Math.max(0, to - SHOWN_SECONDS);
  const marks = marksIn(log, changedAt).filter(({ at }) => at >= from * SAMPLE_MS);
  const axis = { from, to, marks: marks.map(({ at }) => Math.min(to, Math.floor(at / SAMPLE_MS))) };

  const levels = (field: 'ready' | 'unacked') =>
    [...queues.filter((queue) => queue !== selected), ...(selected ? [selected] : [])].map(
      ({ name, look, samples }): Line => ({
        ...{ name, look, isFaint: selected && name !== chosen },
        valueAt: (second) => samples[second]?.[field] ?? 0,
      }),
    );
  const rates = COUNTERS.map(
    ([counter, name]): Line => ({
      ...{ name, look: counter },
      valueAt: (second) => rateAt(rated?.samples ?? [], counter, second, RATE_SECONDS),
    }),
  );

  return (
    <div className={styles.graphs}>
      <div className={styles.charts}>
        <Chart title="Ready" lines={levels('ready')} {...axis} />
        <Chart title="Unacknowledged" lines={levels('unacked')} {...axis} />
        <Chart title={`Per second: ${rated?.name ?? 'no queue'}`} lines={rates} {...axis} />
      </div>
      <p className={styles.marks}>
        Choose a queue to see its rates. In, Delivered and Acked are totals.
        {marks.slice(-MOST_MARKS_NAMED).map(({ at, text }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two commands may be run at one instant
          <span key={index}>
            {minutesAndSeconds(at)} {text}
          </span>
        ))}
      </p>
      <Scrollable label="Queues">
        <table className={styles.queues}>
          <thead>
            <tr>
              <th scope="col">Queue</th>
              {COLUMNS.map(([field, heading]) => (
                <th key={field} scope="col">
                  {COUNTERS.some(([counter]) => counter === field) && <Swatch look={field} />} {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {queues.map(({ name, look, isDeleted, samples }) => (
              <tr key={name} data-deleted={isDeleted || undefined}>
                <th scope="row">
                  <button
                    type="button"
                    title={name}
                    aria-pressed={name === chosen}
                    onClick={() => setChosen(name === chosen ? undefined : name)}
                  >
                    <Swatch look={look} /> <span>{name}</span> {isDeleted && '(deleted)'}
                  </button>
                </th>
                {COLUMNS.map(([field]) => (
                  <td key={field}>{formatCount(samples.at(-1)?.[field] ?? 0)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scrollable>
    </div>
  );
}

function Swatch({ look }: { look: string }) {
  return (
    <svg width={16} height={8} aria-hidden className={styles.swatch}>
      <polyline data-look={look} points="0,4 16,4" />
    </svg>
  );
}
