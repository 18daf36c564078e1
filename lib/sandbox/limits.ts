import type { CallSite } from '../broker/events.ts';

export type LimitName = 'fuel' | 'memory' | 'stack' | 'tasks' | 'output' | 'traffic' | 'events' | 'wall-clock';

export interface TrippedLimit {
  name: LimitName;
  message: string;
  program?: string;
  site?: CallSite;
}

const MEBIBYTE = 1024 * 1024;

/** For each program. The stack is about 540 frames: any deeper, and a browser worker's own overflows first. */
export const MEMORY_BYTES = 48 * MEBIBYTE;
export const STACK_BYTES = 128 * 1024;

/** A unit of fuel is 10,000 of QuickJS's calls and jumps. This many may pass without the program waiting for anything. */
export const FUEL_PER_TURN = 1_200;

/** For a whole run, over all of the student's programs. */
const ALLOWANCES = {
  fuel: { most: 2_500, limit: 'fuel' },
  tasks: { most: 20_000, limit: 'tasks' },
  writes: { most: 5_000, limit: 'output' },
  characters: { most: 500_000, limit: 'output' },
  calls: { most: 3_000, limit: 'traffic' },
  bytes: { most: 16 * MEBIBYTE, limit: 'traffic' },
  connections: { most: 200, limit: 'traffic' },
  events: { most: 150_000, limit: 'events' },
} satisfies Record<string, { most: number; limit: LimitName }>;

export type Resource = keyof typeof ALLOWANCES;

const count = (resource: Resource) => ALLOWANCES[resource].most.toLocaleString('en-US');

const MESSAGES: Record<LimitName, string> = {
  fuel: 'Stopped at the computation limit. Look for a loop, or a chain of promises, that never ends.',
  memory: `Stopped at the memory limit of ${MEMORY_BYTES / MEBIBYTE} MB. Look for an array, string or buffer that keeps growing.`,
  stack: 'Stopped at the call depth limit. Look for a function that keeps calling itself, or data nested very deeply.',
  tasks: `Stopped at the limit of ${count('tasks')} timers. Look for an interval that is never cleared, or timers that keep starting more.`,
  output: `Stopped at the output limit of ${count('writes')} lines or ${count('characters')} characters. Look for printing in a loop.`,
  traffic: `Stopped at the traffic limit of ${count('calls')} calls, ${count('connections')} connections or 16 MB to the broker. Look for publishing, requeueing or reconnecting in a loop.`,
  events: `Stopped at the limit of ${count('events')} broker events. Look for messages that circle between queues.`,
  'wall-clock':
    'Stopped at the real-time limit. Look for a loop around something slow, such as searching a large array.',
};

export const limitNamed = (name: LimitName): TrippedLimit => ({ name, message: MESSAGES[name] });

/** What a run has used. Everything but the wall clock is counted, so a run trips at the same point on every machine. */
export class Budget {
  private used = new Map<Resource, number>();

  constructor(readonly isOverdue: () => boolean = () => false) {}

  /** Returns the limit that this goes past, if any. */
  spend(resource: Resource, amount = 1): LimitName | null {
    const total = (this.used.get(resource) ?? 0) + amount;
    this.used.set(resource, total);
    return total > ALLOWANCES[resource].most ? ALLOWANCES[resource].limit : null;
  }

  /** For a live session, which has no end to count up to. Its log is kept whole, so events still add up. */
  refill(): void {
    this.used = new Map([['events', this.used.get('events') ?? 0]]);
  }
}
