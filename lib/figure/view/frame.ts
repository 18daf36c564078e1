// All that a page needs in order to draw one moment of a figure. It is plain data, so it can leave a worker.
import type { Tone } from '../../grader/explain/explanation.ts';
import type { Finished } from '../run/consumer.ts';

export type Place = `${'client' | 'exchange' | 'queue'}:${string}`;

export interface Chip {
  /** The message's number, which its dead letters keep. */
  n: number;
  label: string;
  colour: number;
  isTransient: boolean;
}

export interface CopyChip extends Chip {
  copy: number;
  /** The share of its TTL that is left. */
  life?: number;
}

export interface Count {
  label: string;
  count: number;
  tone: Tone;
}

export interface QueueView {
  name: string;
  type: string;
  /** Why it cannot be used, if that is so. */
  trouble?: string;
  facts: string[];
  bindings: { label: string; isLit: boolean }[];
  /** The first few, from the head. Of a stream, the last few. */
  chips: CopyChip[];
  ready: number;
  maxLength?: number;
  counts: Count[];
  stores?: { name: string; chips: CopyChip[]; count: number }[];
}

export interface ClientView {
  name: string;
  status: { text: string; tone: Tone };
  isAway: boolean;
  counts: Count[];
  consuming?: {
    chips: CopyChip[];
    held: number;
    prefetch?: number;
    /** `id` differs for each piece of work. */
    work?: { id: string; progress: number };
    finished: (CopyChip & { id: string; outcome: Finished['outcome'] })[];
  };
}

export interface ExchangeView {
  name: string;
  type: string;
}

export interface NodeView {
  node: number;
  isUp: boolean;
  roles: string[];
}

export interface Wire {
  from: Place;
  to: Place;
  look: 'plain' | 'lit' | 'dead-letter' | 'idle';
}

/** A message goes from one place to another, or with no `to` it ends where it is. */
export interface Hop {
  chip: Chip;
  from: Place;
  to?: Place;
}

export interface Note {
  text: string;
  tone: Tone;
}

export interface Envelope {
  copy: number;
  label: string;
  headers: [name: string, value: string][];
  properties: [name: string, value: string][];
  body: string;
  bytes: number;
}

/** An exchange that only queues and consumers send to stands among the queues. */
export type Lane = { queue: QueueView; consumers: ClientView[] } | { exchange: ExchangeView };

export interface Frame {
  timeMs: number;
  release: string;
  alarm?: string;
  nodes: NodeView[];
  publishers: ClientView[];
  exchanges: ExchangeView[];
  lanes: Lane[];
  wires: Wire[];
  /** Since the frame before. */
  hops: Hop[];
  /** The latest last. */
  notes: Note[];
  printed: { command: string; output: string }[];
  envelope?: Envelope;
  meters: number[];
  samples: number[][][];
  met: boolean[];
  /** Goes up each time that the broker starts afresh. */
  runs: number;
}
