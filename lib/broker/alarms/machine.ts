/** The computer that one node runs on, and the limits that RabbitMQ has been given there. */
import type { Resource } from '../events.ts';

export const TOTAL_MEMORY_BYTES = 8e9;
/** About what a real node takes with nothing in it. */
const IDLE_MEMORY_BYTES = 1e8;
const DISK_BYTES = 5e10;
const DISK_FREE_LIMIT_BYTES = 5e7;

export interface ResourceOptions {
  /** The bytes that messages may take in a node's memory before its alarm is raised. */
  memoryWatermark?: number;
  /** The same for its disk. */
  diskSpace?: number;
}

export type Watermark = { relative: number } | { absolute: number };

export class Machine {
  watermark!: Watermark;
  diskFreeLimit!: number;
  startedAt = 0;
  /** What messages took when they were last measured. */
  readonly backlog = { memory: 0, disk: 0 };
  /** What something other than messages has used up. */
  readonly exhausted = new Set<Resource>();

  constructor(
    private readonly options: ResourceOptions,
    private readonly defaultWatermark: number,
  ) {
    this.start(0);
  }

  /** What `rabbitmqctl` set is forgotten, and memory is free again. A full disk stays full. */
  start(now: number): void {
    this.startedAt = now;
    const { memoryWatermark } = this.options;
    this.watermark =
      memoryWatermark === undefined
        ? { relative: this.defaultWatermark }
        : { absolute: IDLE_MEMORY_BYTES + memoryWatermark };
    this.diskFreeLimit = DISK_FREE_LIMIT_BYTES;
    this.exhausted.delete('memory');
  }

  get memoryLimit(): number {
    const { watermark } = this;
    const bytes = 'relative' in watermark ? Math.floor(watermark.relative * TOTAL_MEMORY_BYTES) : watermark.absolute;
    return Math.min(bytes, TOTAL_MEMORY_BYTES);
  }

  get memoryUsed(): number {
    return (this.exhausted.has('memory') ? TOTAL_MEMORY_BYTES : IDLE_MEMORY_BYTES) + this.backlog.memory;
  }

  get diskFree(): number {
    const { diskSpace } = this.options;
    const size = diskSpace === undefined ? DISK_BYTES : DISK_FREE_LIMIT_BYTES + diskSpace;
    return this.exhausted.has('disk') ? 0 : size - this.backlog.disk;
  }

  /** How much more messages may take. Below zero, the limit has been passed. */
  room(resource: Resource): number {
    return resource === 'memory' ? this.memoryLimit - this.memoryUsed : this.diskFree - this.diskFreeLimit;
  }
}
