import { ExternalLink, Hammer, Pencil, Play, ScrollText, X } from 'lucide-react';
import { Button } from '../../kit/button.tsx';
import { ErrorLine } from '../../kit/status.tsx';
import type { Graph } from './graph.ts';
import styles from './topology.module.css';
import { factsAbout, nameOf } from './topology-map.tsx';

const MOST_KEYS = 6;

interface FocusBarProps {
  graph: Graph;
  id: number;
  error: string | undefined;
  /** Not for what the file does not define. */
  onEdit?(): void;
  onEditPolicy(name: string): void;
  onPlay(): void;
  /** Only for an author. */
  onMakeLab?(): void;
  onClose(): void;
}

const NewTab = () => <ExternalLink size={13} role="img" aria-label="in a new tab" />;

/** What the place in focus is, and what can be done with it. */
export function FocusBar({ graph, id, error, onEdit, onEditPolicy, onPlay, onMakeLab, onClose }: FocusBarProps) {
  const place = graph.place(id);
  const keys = [...new Set(graph.inbound(id).flatMap(({ kind, label }) => (kind === 'binding' && label) || []))];
  const { deadLetterStrategy } = place.settings;
  const facts = [
    ...factsAbout(place).filter((fact) => !fact.startsWith('policy ')),
    ...(deadLetterStrategy ? [`dead letters ${deadLetterStrategy}`] : []),
    ...(keys.length > 0
      ? [`bound with ${keys.slice(0, MOST_KEYS).join(', ')}${keys.length > MOST_KEYS ? ' …' : ''}`]
      : []),
  ];
  return (
    <section aria-label="In focus" className={styles.focus}>
      <div>
        <h2>
          <span>{place.kind}</span> {nameOf(place)}
        </h2>
        <p>{facts.join(' · ')}</p>
      </div>
      <Button variant="ghost" size="small" onClick={onClose}>
        <X size={14} aria-hidden /> Show everything
      </Button>
      <div className={styles.tools}>
        {onEdit && (
          <Button size="small" variant="primary" onClick={onEdit}>
            <Pencil size={13} aria-hidden /> Change it
          </Button>
        )}
        {[...new Set(place.policies)].map((name) => (
          <Button key={name} size="small" onClick={() => onEditPolicy(name)}>
            <ScrollText size={14} aria-hidden /> Change the policy {name}
          </Button>
        ))}
        <Button size="small" onClick={onPlay}>
          <Play size={13} aria-hidden /> Try this part live <NewTab />
        </Button>
        {onMakeLab && (
          <Button size="small" onClick={onMakeLab}>
            <Hammer size={14} aria-hidden /> Make a lab of it <NewTab />
          </Button>
        )}
      </div>
      <ErrorLine error={error} />
    </section>
  );
}
