import { useState } from 'react';
import type { Figure } from '../../figure/schema/figure.ts';
import type { Chip, ClientView, Count, Frame, Place, QueueView } from '../../figure/view/frame.ts';
import { named } from '../../grader/explain/words.ts';
import { InlineText } from '../kit/inline-text.tsx';
import styles from './figure.module.css';
import { formatQuantity } from './quantity.ts';

const sentence = (lead: string, parts: string[]) => (parts.length > 0 ? ` ${lead} ${parts.join(', ')}.` : '');
const counted = (counts: Count[]) => counts.map(({ count, label }) => `${count} ${label}`);
const labels = (chips: Chip[] = []) => chips.map(({ label }) => label);

function sentencesOf({ plots = [] }: Figure, frame: Frame): string[] {
  const onward = (from: Place) =>
    sentence(
      'It sends to',
      frame.wires.filter((wire) => wire.from === from).map(({ to }) => named(to.replace(/^\w+:/, ''))),
    );
  const client = ({ name, status, counts, consuming }: ClientView) =>
    `The program ${named(name)}${status.text && ` (${status.text})`} has ${counted(counts).join(', ')}.` +
    sentence('It holds', labels(consuming?.chips)) +
    sentence('Its latest were', consuming?.finished.map(({ label, outcome }) => `${label} (${outcome})`) ?? []) +
    onward(`client:${name}`);
  const exchange = ({ name, type }: { name: string; type: string }) =>
    `${named(name)} is a ${type} exchange.${onward(`exchange:${name}`)}`;
  const queue = ({ name, type, trouble, facts, bindings, counts, chips, stores = [] }: QueueView) =>
    `The ${type === 'stream' ? type : `${type} queue`} ${named(name)}${trouble ? ` (${trouble})` : ''} has ${counted(counts).join(', ')}.` +
    sentence('Its settings are', facts) +
    sentence(
      'It is bound with',
      bindings.map(({ label, isLit }) => named(label) + (isLit ? ' (matches)' : '')),
    ) +
    sentence(
      'From its head, it holds',
      chips.map(({ label, life }) => label + (life === 0 ? ' (expired)' : '')),
    ) +
    sentence(
      'Where they are kept:',
      stores.map((store) => `${store.name} ${store.count}`),
    ) +
    onward(`queue:${name}`);
  const node = ({ node, isUp, roles }: Frame['nodes'][number]) =>
    `Node ${node} is ${isUp ? 'up' : 'down'}.${sentence('It', roles)}`;
  return [
    `The broker is RabbitMQ ${frame.release}.${frame.alarm ? ` It has a ${frame.alarm}.` : ''}`,
    ...frame.nodes.map(node),
    ...frame.publishers.map(client),
    ...frame.exchanges.map(exchange),
    ...frame.lanes.flatMap((lane) =>
      'queue' in lane ? [queue(lane.queue), ...lane.consumers.map(client)] : exchange(lane.exchange),
    ),
    ...plots.flatMap(({ title, unit, lines }, at) =>
      lines.map(({ label }, index) => {
        const values = frame.samples[at]?.[index] ?? [];
        const [first, peak, last] = [values[0], Math.max(0, ...values), values.at(-1)].map((value) =>
          formatQuantity(value ?? 0, unit),
        );
        return `${title}, ${label}: from ${first} to ${last}, with a peak of ${peak}.`;
      }),
    ),
  ];
}

function Sentences({ texts }: { texts: string[] }) {
  return (
    <ul>
      {texts.map((text, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a line keeps its place while its words change
        <li key={index}>
          <InlineText text={text} />
        </li>
      ))}
    </ul>
  );
}

/** Everything in the picture, as text. */
export function InWords({ figure, frame }: { figure: Figure; frame: Frame }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details className={styles.words} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>This figure in words</summary>
      {isOpen && (
        <>
          <p>
            <InlineText text={figure.alt} />
          </p>
          <Sentences texts={sentencesOf(figure, frame)} />
          {frame.notes.length > 0 && <p className="eyebrow">What has happened</p>}
          {frame.notes.length > 0 && <Sentences texts={frame.notes.map(({ text }) => text)} />}
        </>
      )}
    </details>
  );
}
