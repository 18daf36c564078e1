import { Pause, Play, RotateCw, Siren, Zap } from 'lucide-react';
import { RESOURCES, type Resource } from '../../broker/events.ts';
import { reasonFor } from '../../grader/explain/alarms.ts';
import { formatClock } from '../../grader/explain/words.ts';
import type { BrokerState, NodeState } from '../../grader/history/broker-state.ts';
import { capitalised } from '../../words/capitalised.ts';
import { Button } from '../kit/button.tsx';
import styles from './controls.module.css';
import type { Perform } from './live-store.ts';

interface BrokerBarProps {
  nowMs: number;
  brokerState: BrokerState;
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

/** Acts on the first node that is up. An alarm that a limit or a backlog raised is shown, but not cleared here. */
function AlarmSwitch({
  resource,
  brokerState,
  perform,
}: { resource: Resource } & Pick<BrokerBarProps, 'brokerState' | 'perform'>) {
  const alarms = brokerState.alarms.map(({ began }) => began).filter((alarm) => alarm.resource === resource);
  const alarm = alarms.find(({ reason }) => reason === 'fault') ?? alarms[0];
  const node = alarm?.node ?? brokerState.nodes.find(({ status }) => status === 'running')?.node;
  const canSwitch = node !== undefined && (!alarm || alarm.reason === 'fault');
  return (
    <Button
      size="small"
      className={styles.alarm}
      aria-label={`${capitalised(resource)} alarm`}
      aria-pressed={alarm !== undefined}
      aria-disabled={!canSwitch}
      title={alarm ? `The alarm is on: ${reasonFor(alarm)}.` : `Raise the ${resource} alarm, which blocks publishers.`}
      onClick={() => canSwitch && perform({ kind: alarm ? 'clear-alarm' : 'raise-alarm', resource, node })}
    >
      <Siren size={14} aria-hidden /> {capitalised(resource)}
    </Button>
  );
}

/** The clock, and every way to break the broker. */
export function BrokerBar({ nowMs, brokerState, isPaused, onPaused, onAdvance, perform }: BrokerBarProps) {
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
      <fieldset aria-label="Alarms">
        {RESOURCES.map((resource) => (
          <AlarmSwitch key={resource} resource={resource} brokerState={brokerState} perform={perform} />
        ))}
      </fieldset>
      <div className={styles.nodes}>
        {brokerState.nodes.map((state) => (
          <NodeControls key={state.node} {...state} perform={perform} />
        ))}
      </div>
    </div>
  );
}
