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

/** Whether the host's own stack has run out. Firefox has an error of its own for that. */
export const isStackOverflow = (error: unknown) =>
  error instanceof RangeError || (error instanceof Error && error.name === 'InternalError');

/** A unit of fuel is 10,000 of QuickJS's calls and jumps. This many may pass without the program waiting for anything. */
export const FUEL_PER_TURN = 1_200;

/** For a whole run, over all of the student's programs. */
const ALLOWANCES = {
  fuel: { most: 2_500, limit: 'fuel' },
  tasks: { most: 20_000, limit: 'tasks' },
  writes: { most: 5_000, limit: 'output' },
  characters: { most: 500_000, limit: 'output' },
  calls: { most: 3_000, limit: 'traffic' },
  bytes: { most: 20 * MEBIBYTE, limit: 'traffic' },
  // Of bodies too large for the broker, which keeps none of them. One that fits in a program's memory gets its refusal.
  refusedBytes: { most: 64 * MEBIBYTE, limit: 'traffic' },
  connections: { most: 200, limit: 'traffic' },
  events: { most: 150_000, limit: 'events' },
} satisfies Record<string, { most: number; limit: LimitName }>;

export type Resource = keyof typeof ALLOWANCES;

const count = (resource: Resource) => ALLOWANCES[resource].most.toLocaleString('en-US');

const WORDS: Record<LimitName, [limit: string, suspect: string]> = {
  fuel: ['computation limit', 'a loop, or a chain of promises, that never ends'],
  memory: [
    `memory limit of ${MEMORY_BYTES / MEBIBYTE} MB`,
    'an array, string or buffer that is very large, or that keeps growing',
  ],
  stack: ['call depth limit', 'a function that keeps calling itself, or data nested very deeply'],
  tasks: [`limit of ${count('tasks')} timers`, 'an interval that is never cleared, or timers that keep starting more'],
  output: [`output limit of ${count('writes')} lines or ${count('characters')} characters`, 'printing in a loop'],
  traffic: [
    `traffic limit of ${count('calls')} calls, ${count('connections')} connections or 20 MB to the broker`,
    'publishing, requeueing or reconnecting in a loop',
  ],
  events: [`limit of ${count('events')} broker events`, 'messages that circle between queues'],
  'wall-clock': ['real-time limit', 'a loop around something slow, such as searching a large array'],
};

type Suspect = LimitName | 'large-messages';

/** `likeliest` is what the run was spending most on, whose advice then fits better. */
export function limitNamed(name: LimitName, likeliest: Suspect = name): TrippedLimit {
  const suspect = likeliest === 'large-messages' ? 'a very large message' : WORDS[likeliest][1];
  return { name, message: `Stopped at the ${WORDS[name][0]}. Look for ${suspect}.` };
}

/** With this much for each call, it is the size of the messages that stands out, and not their number. */
const LARGE_CALL_BYTES = MEBIBYTE / 4;

/** Less of an allowance than this says nothing about where a run's time went. */
const TELLING_SHARE = 0.1;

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

  /** What the words of this limit should point at. */
  suspectFor(limit: LimitName): Suspect | undefined {
    const suspect = limit === 'wall-clock' ? this.nearestLimit : limit;
    const used = (resource: Resource) => this.used.get(resource) ?? 0;
    const isLarge = used('bytes') + used('refusedBytes') > LARGE_CALL_BYTES * Math.max(1, used('calls'));
    return suspect === 'traffic' && isLarge ? 'large-messages' : suspect;
  }

  /** Everything burns fuel, so that is blamed only when nothing else stands out. */
  get nearestLimit(): LimitName | undefined {
    const shares = [...this.used].map(([resource, used]) => ({ resource, share: used / ALLOWANCES[resource].most }));
    const telling = shares.filter(({ share }) => share >= TELLING_SHARE).sort((a, b) => b.share - a.share);
    const nearest = telling.find(({ resource }) => resource !== 'fuel') ?? telling[0];
    return nearest && ALLOWANCES[nearest.resource].limit;
  }

  /** For a live session, which has no end to count up to. Its log is kept whole, so events still add up. */
  refill(): void {
    this.used = new Map([['events', this.used.get('events') ?? 0]]);
  }
}
