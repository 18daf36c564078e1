import { useId } from 'react';
import { isAlive } from '../../../grader/history/records.ts';
import styles from './flow.module.css';
import { bindingLabel, laneOf } from './graph.ts';
import type { Layout } from './layout.ts';
import type { Scene } from './scene.ts';
import type { Wire } from './wires.ts';

interface WiringProps {
  wires: Map<string, Wire>;
  layout: Layout;
  scene: Scene;
  active: string[];
}

/** Whether a message could go this way right now. */
function isOpen({ link, deadLetters }: Wire, { brokerState, replay, eventCount }: Scene): boolean {
  if (link.bindings.length > 0) return link.bindings.some((binding) => isAlive(binding, eventCount));
  const [from, to] = [replay.graph.places.get(link.from), replay.graph.places.get(link.to)];
  const queue = brokerState.queues.find(
    ({ info }) => link.from === `queue:${info.name}` || link.to === `queue:${info.name}`,
  );
  if (deadLetters) return queue?.info.settings.deadLetterExchange === to?.name;
  const program = from?.lane === 'publisher' ? from : to?.lane === 'consumer' ? to : undefined;
  if (program) return brokerState.connections.some(({ actor }) => actor === program.name);
  return laneOf(link.to) !== 'queue' || queue !== undefined;
}

function labelOf({ link, deadLetters }: Wire, { eventCount }: Scene): string {
  if (deadLetters) return 'dead letters';
  const keys = link.bindings.filter((binding) => isAlive(binding, eventCount)).map(({ info }) => bindingLabel(info));
  return [...new Set(keys)].filter(Boolean).join(', ');
}

const KINDS = ['open', 'closed', 'dead', 'active'] as const;

export function Wiring({ wires, layout, scene, active }: WiringProps) {
  const arrow = useId();
  const drawn = [...wires.values()].map((wire) => {
    const open = isOpen(wire, scene);
    const kind = active.includes(wire.link.id) ? 'active' : !open ? 'closed' : wire.deadLetters ? 'dead' : 'open';
    return { ...wire, kind, text: open ? labelOf(wire, scene) : '' };
  });
  return (
    <>
      <svg className={styles.wires} width={layout.width} height={layout.height} aria-hidden>
        {KINDS.map((kind) => (
          <g key={kind} data-kind={kind}>
            <marker id={arrow + kind} markerUnits="userSpaceOnUse" orient="auto" overflow="visible">
              <path d="M0 0l-7 -3.5v7z" />
            </marker>
            {drawn
              .filter((wire) => wire.kind === kind)
              .map(({ link, path }) => (
                <path key={link.id} d={path} markerEnd={`url(#${arrow}${kind})`} />
              ))}
          </g>
        ))}
      </svg>
      {drawn.map(
        ({ link, label, text, deadLetters }) =>
          label &&
          text && (
            <span
              key={link.id}
              className={deadLetters ? styles.deadLabel : styles.label}
              style={{ left: label.right, top: label.middle, maxWidth: label.width }}
              title={text}
            >
              {text}
            </span>
          ),
      )}
    </>
  );
}
