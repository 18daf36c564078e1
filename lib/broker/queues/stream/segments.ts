/** A stream's log: chunks, each written at once, in segments, each discarded at once. */
import { Deque } from '../../collections/deque.ts';
import type { QueueSettings } from '../../events.ts';
import type { Copy } from '../copy.ts';
import { storedBytes } from './conversion.ts';

const DEFAULT_SEGMENT_BYTES = 500_000_000;
/** The chunk's header, and the trailer that records who wrote it. */
const CHUNK_OVERHEAD_BYTES = 48 + 46;

export interface Chunk {
  readonly copies: Copy[];
  readonly writtenAt: number;
}

interface Segment {
  bytes: number;
  chunks: number;
  lastWrittenAt: number;
}

export class Segments {
  private readonly chunks = new Deque<Chunk>();
  private readonly segments = new Deque<Segment>();
  private current: Segment = { bytes: 0, chunks: 0, lastWrittenAt: 0 };
  /** The chunk that is being written. */
  private open: Copy[] = [];
  private closedBytes = 0;
  private nextOffset = 0;
  /** Chunks are numbered from the start of the stream. */
  firstChunk = 0;

  get endChunk(): number {
    return this.firstChunk + this.chunks.length;
  }

  chunk(number: number): Chunk | undefined {
    return this.chunks.at(number - this.firstChunk);
  }

  /** The number of the first chunk that passes a test which, once true, stays true. */
  search(passes: (chunk: Chunk) => boolean): number {
    let [low, high] = [this.firstChunk, this.endChunk];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if (passes(this.chunk(middle) as Chunk)) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  /** Gives the copy its offset. Returns whether it began a new segment. */
  append(copy: Copy, { maxSegmentBytes = DEFAULT_SEGMENT_BYTES }: QueueSettings): boolean {
    const rolls = this.open.length === 0 && this.current.chunks > 0 && this.current.bytes >= maxSegmentBytes;
    if (rolls) {
      this.segments.push(this.current);
      this.closedBytes += this.current.bytes;
      this.current = { bytes: 0, chunks: 0, lastWrittenAt: 0 };
      // Each new segment starts with a record of the writers, which takes an offset.
      this.nextOffset++;
    }
    copy.order = this.nextOffset++;
    this.open.push(copy);
    return rolls;
  }

  closeChunk(now: number): void {
    if (this.open.length === 0) return;
    this.chunks.push({ copies: this.open, writtenAt: now });
    this.current.bytes += this.open.reduce((sum, copy) => sum + storedBytes(copy.message), CHUNK_OVERHEAD_BYTES);
    this.current.chunks++;
    this.current.lastWrittenAt = now;
    this.open = [];
  }

  forget(lost: Set<Copy>): void {
    const firstOffset = this.open[0]?.order ?? this.nextOffset;
    this.open = this.open.filter((copy) => !lost.has(copy));
    this.nextOffset = (this.open.at(-1)?.order ?? firstOffset - 1) + 1;
  }

  /** Discards the oldest segments that are over a limit, never the current one, and returns their copies. */
  retain(
    { maxLengthBytes = Number.POSITIVE_INFINITY, maxAgeMs = Number.POSITIVE_INFINITY }: QueueSettings,
    now: number,
  ) {
    const discarded: Chunk[] = [];
    for (let oldest = this.segments.at(0); oldest; oldest = this.segments.at(0)) {
      if (this.closedBytes + this.current.bytes <= maxLengthBytes && oldest.lastWrittenAt >= now - maxAgeMs) break;
      this.segments.shift();
      this.closedBytes -= oldest.bytes;
      this.firstChunk += oldest.chunks;
      for (let left = oldest.chunks; left > 0; left--) discarded.push(this.chunks.shift() as Chunk);
    }
    return discarded.flatMap((chunk) => chunk.copies);
  }

  toArray(): Copy[] {
    return [...[...this.chunks].flatMap((chunk) => chunk.copies), ...this.open];
  }
}
