import { ARGUMENTS_AT, methodId, methodOf } from './method-ids.ts';

const [DELIVER, ACK, REJECT, NACK] = [60, 80, 90, 120].map((id) => methodId(60, id));
const TAG_BYTES = 8;

/** The deliveries that one connection has not yet acknowledged or refused. */
export class Unanswered {
  private readonly tagsByChannel = new Map<number, Set<bigint>>();

  get isEmpty(): boolean {
    return [...this.tagsByChannel.values()].every((tags) => tags.size === 0);
  }

  fromBroker(frame: Buffer): void {
    if (methodOf(frame) !== DELIVER) return;
    const channel = frame.readUInt16BE(1);
    const tag = frame.readBigUInt64BE(ARGUMENTS_AT + 1 + frame.readUInt8(ARGUMENTS_AT));
    this.tagsByChannel.set(channel, (this.tagsByChannel.get(channel) ?? new Set<bigint>()).add(tag));
  }

  fromClient(frame: Buffer): void {
    const method = methodOf(frame);
    if (![ACK, REJECT, NACK].includes(method) || frame.length <= ARGUMENTS_AT + TAG_BYTES) return;
    const tags = this.tagsByChannel.get(frame.readUInt16BE(1)) ?? new Set();
    const last = frame.readBigUInt64BE(ARGUMENTS_AT);
    const isMultiple = method !== REJECT && (frame.readUInt8(ARGUMENTS_AT + TAG_BYTES) & 1) === 1;
    tags.delete(last);
    for (const tag of isMultiple ? tags : []) {
      if (last !== 0n && tag > last) break;
      tags.delete(tag);
    }
  }
}
