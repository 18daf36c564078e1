import { Pause, Play, RotateCw, Zap } from 'lucide-react';
import { formatClock } from '../../grader/explain/words.ts';
import type { NodeState } from '../../grader/history/broker-state.ts';
import { Button } from '../kit/button.tsx';
import styles from './controls.module.css';
import type { Perform } from './live-store.ts';

interface BrokerBarProps {
  nowMs: number;
  nodes: NodeState[];
  isPaused: boolean;
  onPaused(isPaused: boolean): void;
  onAdvance(durationMs: number): void;
  perform: Perform;
}

const LEAPS = [
  ['1 s', 1000],
  ['10 s', 10_000],
  ['1 min', 60_000],
  ['1 h', 3_600_000],
] as const;

function NodeControls({ node, status, perform }: NodeState & { perform: Perform }) {
  const isUp = status === 'running';
  return (
    <fieldset className={styles.node} aria-label={`Node ${node}`} data-down={!isUp || undefined}>
      <span>
        <b>Node {node}</b> {isUp ? 'up' : status}
      </span>
      {/* One button for both, so that the focus stays where it is. */}
      <Button
        variant="ghost"
        size="small"
        aria-label={`${isUp ? 'Kill' : 'Start'} node ${node}`}
        onClick={() => perform({ kind: isUp ? 'kill-node' : 'start-node', node })}
      >
        {isUp ? 'Kill' : 'Start'}
      </Button>
      <Button
        variant="ghost"
        size="small"
        aria-label={`Stop node ${node}`}
        aria-disabled={!isUp}
        onClick={() => isUp && perform({ kind: 'stop-node', node })}
      >
        Stop
      </Button>
    </fieldset>
  );
}

/** The clock, and every way to break the broker. */
export function BrokerBar({ nowMs, nodes, isPaused, onPaused, onAdvance, perform }: BrokerBarProps) {
  return (
    <div className={styles.bar}>
      <fieldset aria-label="Clock">
        <Button
          variant={isPaused ? 'primary' : 'secondary'}
          size="small"
          iconOnly
          aria-label={isPaused ? 'Resume the clock' : 'Pause the clock'}
          onClick={() => onPaused(!isPaused)}
        >
          {isPaused ? <Play size={14} /> : <Pause size={14} />}
        </Button>
        <span role="timer" aria-label="Broker time" className={styles.clock}>
          {formatClock(nowMs - (nowMs % 100))}
        </span>
        {LEAPS.map(([name, durationMs]) => (
          <Button
            key={name}
            variant="ghost"
            size="small"
            aria-label={`Advance +${name}`}
            onClick={() => onAdvance(durationMs)}
          >
            +{name}
          </Button>
        ))}
      </fieldset>
      <fieldset aria-label="The whole broker">
        <Button size="small" onClick={() => perform({ kind: 'restart' })}>
          <RotateCw size={14} aria-hidden /> Restart
        </Button>
        <Button size="small" onClick={() => perform({ kind: 'crash' })}>
          <Zap size={14} aria-hidden /> Crash
        </Button>
      </fieldset>
      <div className={styles.nodes}>
        {nodes.map((state) => (
          <NodeControls key={state.node} {...state} perform={perform} />
        ))}
      </div>
    </div>
  );
}
