'use client';

import { ChevronLeft, ChevronRight, Pause, Play, RotateCcw } from 'lucide-react';
import type { KeyboardEvent } from 'react';
import { describeEvent } from '../../../grader/explain/describe-event.ts';
import { formatClock } from '../../../grader/explain/words.ts';
import { Button } from '../../kit/button.tsx';
import { useWidth } from '../../kit/use-width.ts';
import type { Replay } from '../replay.ts';
import type { Flag } from './marks.ts';
import { clockAt, eventCountAt, stepFrom } from './schedule.ts';
import styles from './timeline.module.css';
import { Track } from './track.tsx';
import type { Playback } from './use-playback.ts';

interface TimelineProps {
  replay: Replay;
  playback: Playback;
  flags: Flag[];
  onMark(event: number): void;
}

const SPEEDS = [0.25, 0.5, 1, 2, 4];
const SLIDER_STEPS = 10_000;

export function Timeline({ replay, playback, flags, onMark }: TimelineProps) {
  const { schedule, history, live } = replay;
  const { position, playing, play, pause, seek } = playback;
  const [trackRef, width] = useWidth();
  const stepped = (direction: 1 | -1) => stepFrom(schedule, history.events, position, direction);
  const finished = position >= schedule.length && !live;
  const [PlayIcon, playLabel] = playing ? [Pause, 'Pause'] : finished ? [RotateCcw, 'Replay'] : [Play, 'Play'];
  const clock = formatClock(clockAt(schedule, position));
  const event = history.events[eventCountAt(schedule, position) - 1];
  const spoken = event ? `${clock}. ${describeEvent(history, event).replaceAll('`', '')}` : 'The start';

  function onKeyDown(key: KeyboardEvent) {
    const [back, forward] = [stepped(-1), stepped(1)];
    const target = { ArrowLeft: back, ArrowDown: back, ArrowRight: forward, ArrowUp: forward }[key.key];
    if (target !== undefined) seek(target);
    else if (key.key === ' ') (playing ? pause : play)();
    else return;
    key.preventDefault();
  }

  return (
    <div className={styles.timeline}>
      <div className={styles.transport}>
        <Button variant="ghost" size="small" iconOnly aria-label="Step back" onClick={() => seek(stepped(-1))}>
          <ChevronLeft size={17} />
        </Button>
        <button
          type="button"
          className={styles.play}
          aria-label={playLabel}
          title={playLabel}
          onClick={playing ? pause : play}
        >
          <PlayIcon size={15} strokeWidth={2.5} fill={PlayIcon === RotateCcw ? 'none' : 'currentColor'} />
        </button>
        <Button variant="ghost" size="small" iconOnly aria-label="Step forward" onClick={() => seek(stepped(1))}>
          <ChevronRight size={17} />
        </Button>
      </div>
      <div ref={trackRef} className={styles.track}>
        <input
          type="range"
          aria-label="Timeline"
          // While it plays, a screen reader would otherwise read out every frame.
          aria-valuetext={playing ? 'Playing' : spoken}
          max={SLIDER_STEPS}
          value={Math.round((position / schedule.length) * SLIDER_STEPS)}
          onChange={({ target }) =>
            seek((target.valueAsNumber / SLIDER_STEPS) * schedule.length, target.matches(':active'))
          }
          onPointerUp={pause}
          onKeyDown={onKeyDown}
        />
        {width > 0 && <Track replay={replay} flags={flags} width={width} onMark={onMark} />}
        <div className={styles.playhead} style={{ translate: (position / schedule.length) * width }} />
      </div>
      <div className={styles.readout}>
        <span title="Virtual time">{clock}</span>
        <select
          data-no-arrow
          aria-label="Speed"
          value={playback.speed}
          onChange={({ target }) => playback.setSpeed(Number(target.value))}
        >
          {SPEEDS.map((speed) => (
            <option key={speed} value={speed}>
              {speed}×
            </option>
          ))}
        </select>
      </div>
    </div>
  );
}
