import { DEFAULT_WRITE_MS } from '../../broker/core.ts';
import { createRandom } from '../../broker/random.ts';
import { departureOf, type Variation } from '../explore/variation.ts';

/** Each direction takes time, so that a program which polls cannot freeze the clock. */
export const USUAL_HOP_MS = 1;

/** The slowest that a lab lets the network and the disk be. */
export interface TimingBounds {
  networkMs: number;
  diskMs: number;
}

export type Direction = 'up' | 'down';

/** How long the disk and the students' packets take in one play, and how ties fall. */
export class Timing {
  /** Time lost so far to a network or a disk that is slower than usual. It does not count against a deadline. */
  lostMs = 0;
  private lostUntil = 0;
  private readonly networkMs: number;
  private readonly diskMs: number;
  private readonly random?: () => number;
  private readonly isReversed: boolean;

  constructor(
    variation: Variation = [],
    /** Whether calls made at one instant on different channels may be handled in either order. */
    readonly mixesChannels = false,
  ) {
    const jitter = departureOf(variation, 'jitter');
    this.networkMs = departureOf(variation, 'network')?.value ?? USUAL_HOP_MS;
    this.diskMs = departureOf(variation, 'disk')?.value ?? 0;
    this.random = jitter && createRandom(jitter.seed);
    this.isReversed = departureOf(variation, 'reversed') !== undefined;
  }

  hopMs(direction: Direction, now: number): number {
    return this.delay(now, USUAL_HOP_MS, direction === 'up' ? 1 : 0, this.networkMs);
  }

  /** A story that has made the disk slow keeps it at least that slow. */
  writeMs(usualMs: number, now: number): number {
    return this.delay(now, usualMs, usualMs > DEFAULT_WRITE_MS ? usualMs : 1, Math.max(usualMs, this.diskMs));
  }

  /** Whether a tie falls the other way. */
  flips(): boolean {
    return this.random ? this.random() < 0.5 : this.isReversed;
  }

  private delay(now: number, usualMs: number, min: number, max: number): number {
    // Squared, so that a slow one is often followed by a quick one.
    const ms = this.random ? min + Math.floor(this.random() ** 2 * (max - min + 1)) : max;
    const lost = now + ms - Math.max(now + usualMs, this.lostUntil);
    if (lost > 0) [this.lostMs, this.lostUntil] = [this.lostMs + lost, now + ms];
    return ms;
  }
}
