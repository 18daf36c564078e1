/** What one queue's messages take of a node's memory and disk. Every member of the queue bears all of it. */
import type { Copy } from '../queues/copy.ts';
import type { Queue } from '../queues/queue.ts';

/** A queue keeps this much for each message, wherever its body is. A stream keeps nothing. */
const INDEX_BYTES = 32;

export class Usage {
  memory = 0;
  disk = 0;

  constructor(private readonly queue: Queue) {}

  /** To be called when a copy has arrived, moved or gone. */
  update(copy: Copy): void {
    const { queue } = this;
    const { gone, inMemory } = copy;
    const bytes = gone ? 0 : copy.message.propertyBytes + copy.bytes;
    const index = gone || queue.definition.type === 'stream' ? 0 : INDEX_BYTES;
    const isOnlyInMemory =
      inMemory && queue.core.release.keepsMessagesInMemory && queue.storageOf(copy).place === 'memory';
    const memoryChange = index + (inMemory ? bytes : 0) - copy.memoryBytes;
    const diskChange = (isOnlyInMemory ? 0 : bytes) - copy.diskBytes;
    copy.memoryBytes += memoryChange;
    copy.diskBytes += diskChange;
    this.memory += memoryChange;
    this.disk += diskChange;
    queue.core.alarms.usageChanged(Math.max(Math.abs(memoryChange), Math.abs(diskChange)));
  }
}
