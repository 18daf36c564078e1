import type { Witness } from './outcome.ts';

/** How a program reaches the relay: a ticket for each port that a running node would listen on. */
export interface Directions {
  relayPort: number;
  tickets: Record<number, string>;
}

/** A program in real time. */
export interface Player {
  /** Settles once it could start without delay. */
  ready: Promise<unknown>;
  /** `nowMs` is the story's own time, which the program's clock is set to. */
  start(witness: Witness, directions: Directions, nowMs: number): void;
  redirect(directions: Directions): void;
  /** As if its process were killed. */
  stop(): Promise<unknown>;
  /** What it said went wrong, if anything. */
  complaint: string;
}
