import { CircleAlert, Flag as FlagIcon, Power, PowerOff, Siren, Skull, Timer, X } from 'lucide-react';
import { memo } from 'react';
import { toneOf } from '../../../grader/explain/describe-event.ts';
import type { Tone } from '../../../grader/explain/explanation.ts';
import { formatDuration } from '../../../grader/explain/words.ts';
import type { Replay } from '../replay.ts';
import { type Flag, type MarkKind, marksOf } from './marks.ts';
import { paceOf, positionOfMoment } from './schedule.ts';
import styles from './timeline.module.css';

const MARK_LOOKS: Record<MarkKind, [typeof X, Tone]> = {
  goal: [FlagIcon, 'bad'],
  down: [PowerOff, 'bad'],
  alarm: [Siren, 'warn'],
  error: [CircleAlert, 'bad'],
  loss: [X, 'bad'],
  up: [Power, 'good'],
  expiry: [Timer, 'warn'],
  'dead-letter': [Skull, 'warn'],
};

const MARK_PX = 25;
const TICK_PX = 4;
const GRAVITY: Tone[] = ['plain', 'good', 'warn', 'bad'];

/** One SVG path a tone, with a tick wherever something happens. Ticks that would overlap show the gravest. */
function ticksOf({ history, schedule }: Replay, pxPerMs: number): { tone: Tone; path: string }[] {
  const slots = new Map<number, Tone>();
  for (const event of history.events) {
    if (paceOf(event) === 'quiet') continue;
    const x = Math.round(((schedule.positions[event.id] ?? 0) * pxPerMs) / TICK_PX) * TICK_PX;
    const tone = toneOf(event);
    if (GRAVITY.indexOf(tone) >= GRAVITY.indexOf(slots.get(x) ?? 'plain')) slots.set(x, tone);
  }
  return GRAVITY.map((tone) => ({
    tone,
    path: [...slots]
      .flatMap(([x, found]) => (found === tone ? `M${x} ${tone === 'plain' ? '8v8' : '5v14'}` : []))
      .join(''),
  }));
}

interface TrackProps {
  replay: Replay;
  flags: Flag[];
  width: number;
  onMark(event: number): void;
}

/** The part of the timeline that stands still: marks, ticks, idle time and the story's steps. */
export const Track = memo(function Track({ replay, flags, width, onMark }: TrackProps) {
  const { history, schedule, log } = replay;
  const pxPerMs = width / schedule.length;
  const across = (from: number, to: number) => ({ left: from * pxPerMs, width: (to - from) * pxPerMs });
  const gaps = schedule.gaps.map((gap) => ({ ...gap, box: across(gap.from, gap.to) }));
  const steps = log.steps.map(({ label, started, ended }, index) => ({
    number: index + 1,
    label: label.replaceAll('`', ''),
    box: across(
      positionOfMoment(schedule, started),
      positionOfMoment(schedule, log.steps[index + 1]?.started ?? ended),
    ),
  }));

  return (
    <>
      {marksOf(history, schedule, flags, MARK_PX / pxPerMs).map(({ kind, event, label, position }) => {
        const [Icon, tone] = MARK_LOOKS[kind];
        return (
          <button
            key={event}
            type="button"
            className={styles.mark}
            data-tone={tone}
            data-kind={kind}
            style={{ left: position * pxPerMs }}
            title={label}
            aria-label={`Go to: ${label}`}
            onClick={() => onMark(event)}
          >
            <Icon size={11} strokeWidth={2.75} aria-hidden />
          </button>
        );
      })}
      <div className={styles.band} aria-hidden>
        {gaps
          .filter(({ box }) => box.width >= TICK_PX)
          .map(({ from, idleMs, box }) => (
            <div key={from} className={styles.gap} style={box}>
              {box.width > 42 && <span>{formatDuration(idleMs)}</span>}
            </div>
          ))}
        <svg width={width} height={24} aria-hidden>
          {ticksOf(replay, pxPerMs).map(({ tone, path }) => (
            <path key={tone} d={path} data-tone={tone} />
          ))}
        </svg>
      </div>
      <div className={styles.steps} aria-hidden>
        {steps
          .filter(({ box }) => box.width >= 18)
          .map(({ number, label, box }) => (
            <div key={number} style={box} title={label}>
              <b>{number}</b> {box.width > 56 && label}
            </div>
          ))}
      </div>
    </>
  );
});
