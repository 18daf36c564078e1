import type { Consumer } from '../../clients.ts';
import { internalError } from '../../errors.ts';
import { type Field, integerOf, textOf } from '../../fields.ts';
import type { Copy } from '../copy.ts';
import { parseAge } from '../value-checks.ts';
import type { Chunk, Segments } from './segments.ts';

const lastOffset = (chunk: Chunk) => chunk.copies.at(-1)?.order ?? 0;

/** The chunk at which `x-stream-offset` starts. Every kind but a number starts at a chunk's first message. */
function firstChunkFor(log: Segments, spec: Field | undefined, now: number, epochMs: number): number {
  const offset = integerOf(spec);
  if (offset !== undefined) return log.search((chunk) => lastOffset(chunk) >= offset);
  if (spec?.type === 'timestamp') return log.search((chunk) => epochMs + chunk.writtenAt >= Number(spec.value) * 1000);
  const name = spec ? textOf(spec) : 'next';
  if (name === undefined) throw internalError();
  if (name === 'first') return log.firstChunk;
  if (name === 'next') return log.endChunk;
  if (name === 'last') return Math.max(log.firstChunk, log.endChunk - 1);
  return log.search((chunk) => chunk.writtenAt >= now - (parseAge(name) ?? 0));
}

function filterValues(field: Field | undefined): (string | undefined)[] | undefined {
  if (field?.type === 'array') return field.value.map(textOf).filter((value) => value !== undefined);
  return field?.type === 'longstr' ? [field.value] : undefined;
}

/** One consumer's place in a stream. */
export class Reader {
  credit: number;
  private chunkNumber: number;
  private position = 0;
  private readonly fromOffset: number;
  /** Undefined in the list stands for messages without a filter value. */
  private readonly wanted: (string | undefined)[] | undefined;

  constructor(
    readonly consumer: Consumer,
    private readonly log: Segments,
    now: number,
    epochMs: number,
  ) {
    const args = consumer.arguments;
    this.credit = consumer.prefetch;
    this.chunkNumber = firstChunkFor(log, args.get('x-stream-offset'), now, epochMs);
    this.fromOffset = integerOf(args.get('x-stream-offset')) ?? 0;
    this.wanted = filterValues(args.get('x-stream-filter'));
    if (args.get('x-stream-match-unfiltered')?.value === true) this.wanted?.push(undefined);
  }

  next(): Copy | undefined {
    if (this.chunkNumber < this.log.firstChunk) this.moveTo(this.log.firstChunk);
    for (let chunk = this.log.chunk(this.chunkNumber); chunk; chunk = this.log.chunk(this.chunkNumber)) {
      const copy = this.position > 0 || this.wants(chunk) ? chunk.copies[this.position++] : undefined;
      if (!copy) this.moveTo(this.chunkNumber + 1);
      else if (copy.order >= this.fromOffset) return copy;
    }
    return undefined;
  }

  /** A filter skips only whole chunks, so a consumer also gets the neighbours of what it asked for. */
  private wants({ copies }: Chunk): boolean {
    const valueIn = ({ message }: Copy) => textOf(message.properties.headers?.get('x-stream-filter-value'));
    return !this.wanted || copies.some((copy) => this.wanted?.includes(valueIn(copy)));
  }

  private moveTo(chunkNumber: number): void {
    this.chunkNumber = chunkNumber;
    this.position = 0;
  }
}
