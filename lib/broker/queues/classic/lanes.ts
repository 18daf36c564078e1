import { Deque } from '../../collections/deque.ts';
import { Heap } from '../../collections/heap.ts';
import type { Copy } from '../copy.ts';

/** One priority. A requeued copy is older than every copy not yet delivered, so those go first. */
class Lane {
  readonly requeued = new Heap<Copy>((a, b) => a.order < b.order);
  readonly fresh = new Deque<Copy>();

  get head(): Copy | undefined {
    return this.requeued.top ?? this.fresh.at(0);
  }
}

/** The ready copies of a classic queue: highest priority first, then in the order of publishing. */
export class ClassicLanes {
  private readonly lanes: (Lane | undefined)[] = [];
  private topRank = 0;
  length = 0;
  bytes = 0;

  get head(): Copy | undefined {
    if (this.length === 0) return undefined;
    while (!this.lanes[this.topRank]?.head) this.topRank--;
    return this.lanes[this.topRank]?.head;
  }

  push(copy: Copy): void {
    this.enter(copy).fresh.push(copy);
  }

  putBack(copy: Copy): void {
    this.enter(copy).requeued.add(copy);
  }

  shift(): Copy | undefined {
    const copy = this.head;
    if (!copy) return undefined;
    const lane = this.lanes[copy.rank] as Lane;
    if (copy.heapIndex >= 0) lane.requeued.remove(copy);
    else lane.fresh.shift();
    this.length--;
    this.bytes -= copy.bytes;
    return copy;
  }

  /** Takes out the copies that match, and returns them. */
  extract(matches: (copy: Copy) => boolean): Copy[] {
    const all = Array.from({ length: this.length }, () => this.shift() as Copy);
    const taken: Copy[] = [];
    for (const copy of all) {
      if (matches(copy)) taken.push(copy);
      else this.putBack(copy);
    }
    return taken;
  }

  toArray(): Copy[] {
    const inOrder = ({ requeued, fresh }: Lane) => [...requeued.items.toSorted((a, b) => a.order - b.order), ...fresh];
    return this.lanes.toReversed().flatMap((lane) => (lane ? inOrder(lane) : []));
  }

  /** Counts the copy in, and returns the lane that it belongs in. */
  private enter(copy: Copy): Lane {
    this.length++;
    this.bytes += copy.bytes;
    this.topRank = Math.max(this.topRank, copy.rank);
    const lane = this.lanes[copy.rank] ?? new Lane();
    this.lanes[copy.rank] = lane;
    return lane;
  }
}
