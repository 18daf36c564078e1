import { Deque } from '../../collections/deque.ts';
import type { Copy } from '../copy.ts';

export const RANK = { normal: 0, high: 1, returned: 2 } as const;
const HIGH_TURNS = 2;

/** The ready copies of a quorum queue: returned ones first, then two of high priority for each normal one. */
export class QuorumLanes {
  private readonly lanes = [new Deque<Copy>(), new Deque<Copy>(), new Deque<Copy>()] as const;
  private turn = 0;
  length = 0;
  bytes = 0;

  get head(): Copy | undefined {
    const [normal, high, returned] = [this.lanes[0].at(0), this.lanes[1].at(0), this.lanes[2].at(0)];
    if (returned || !normal || !high) return returned ?? high ?? normal;
    return this.turn === HIGH_TURNS && normal.order < high.order ? normal : high;
  }

  push(copy: Copy): void {
    this.lanes[copy.rank]?.push(copy);
    this.length++;
    this.bytes += copy.bytes;
  }

  shift(): Copy | undefined {
    const copy = this.head;
    if (!copy) return undefined;
    this.lanes[copy.rank]?.shift();
    if (copy.rank !== RANK.returned) this.turn = (this.turn + 1) % (HIGH_TURNS + 1);
    this.subtract(copy);
    return copy;
  }

  extract(matches: (copy: Copy) => boolean): Copy[] {
    const taken = this.lanes.toReversed().flatMap((lane) => lane.extract(matches));
    for (const copy of taken) this.subtract(copy);
    if (this.length === 0) this.turn = 0;
    return taken;
  }

  toArray(): Copy[] {
    return this.lanes.toReversed().flatMap((lane) => [...lane]);
  }

  private subtract(taken: Copy): void {
    this.length--;
    this.bytes -= taken.bytes;
  }
}
