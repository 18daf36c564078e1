import { Deque } from '../../collections/deque.ts';
import { publishedPropertyBytes } from '../../dead-letter.ts';
import { type Copy, NEVER } from '../copy.ts';

/** Strict priorities rank around `normal`, which is also the rank of a message without a priority. */
export const RANK = { normal: 0, high: 1, returned: 32 } as const;
const HIGH_TURNS = 2;

interface Lane {
  readonly rank: number;
  readonly copies: Deque<Copy>;
}

/** The ready copies of a quorum queue: returned ones first, and then by priority. */
export class QuorumLanes {
  /** Those that hold something, by descending rank. */
  private lanes: Lane[] = [];
  private readonly byRank = new Map<number, Lane>();
  private turn = 0;
  /** Whether a normal copy gets a turn after every two high ones. Otherwise priorities are strict. */
  sharesTurns = false;
  length = 0;
  bytes = 0;
  propertyBytes = 0;

  get head(): Copy | undefined {
    return this.nextLane()?.copies.at(0);
  }

  /** When the first copy of any lane expires. */
  get soonestExpiry(): number {
    let soonest = NEVER;
    for (const { copies } of this.lanes) soonest = Math.min(soonest, (copies.at(0) as Copy).expiresAt);
    return soonest;
  }

  get hasManyLanes(): boolean {
    return this.lanes.length > 1;
  }

  push(copy: Copy): void {
    const { rank } = copy;
    let lane = this.byRank.get(rank);
    if (!lane) {
      lane = { rank, copies: new Deque() };
      this.byRank.set(rank, lane);
    }
    if (lane.copies.length === 0 && this.lanes.push(lane) > 1) this.lanes.sort((a, b) => b.rank - a.rank);
    lane.copies.push(copy);
    this.count(copy, 1);
  }

  shift(): Copy | undefined {
    const lane = this.nextLane();
    if (!lane) return undefined;
    if (lane.rank !== RANK.returned) this.turn = (this.turn + 1) % (HIGH_TURNS + 1);
    return this.shiftFrom(lane);
  }

  /** From the front of every lane: the returned copies, and then from the lowest priority up. */
  takeExpired(now: number): Copy[] {
    const lanes = this.lanes.toReversed();
    if (lanes.at(-1)?.rank === RANK.returned) lanes.unshift(lanes.pop() as Lane);
    const taken: Copy[] = [];
    for (const lane of lanes) while ((lane.copies.at(0)?.expiresAt ?? NEVER) <= now) taken.push(this.shiftFrom(lane));
    return taken;
  }

  extract(matches: (copy: Copy) => boolean): Copy[] {
    const taken = this.lanes.flatMap(({ copies }) => copies.extract(matches));
    for (const copy of taken) this.count(copy, -1);
    this.lanes = this.lanes.filter(({ copies }) => copies.length > 0);
    if (this.length === 0) this.turn = 0;
    return taken;
  }

  toArray(): Copy[] {
    return this.lanes.flatMap(({ copies }) => [...copies]);
  }

  private nextLane(): Lane | undefined {
    const first = this.lanes[0];
    if (!this.sharesTurns || this.turn !== HIGH_TURNS || first?.rank !== RANK.high) return first;
    const normal = this.lanes[1];
    return normal && (normal.copies.at(0) as Copy).order < (first.copies.at(0) as Copy).order ? normal : first;
  }

  private shiftFrom(lane: Lane): Copy {
    const copy = lane.copies.shift() as Copy;
    if (lane.copies.length === 0) {
      if (lane === this.lanes.at(-1)) this.lanes.pop();
      else this.lanes.splice(this.lanes.indexOf(lane), 1);
    }
    this.count(copy, -1);
    return copy;
  }

  private count(copy: Copy, sign: 1 | -1): void {
    this.length += sign;
    this.bytes += sign * copy.bytes;
    this.propertyBytes += sign * publishedPropertyBytes(copy.message);
  }
}
