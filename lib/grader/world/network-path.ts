import { FRAME_END, FRAME_HEAD_BYTES, FRAME_OVERHEAD_BYTES, FRAME_TYPE } from '../../amqp/frames.ts';
import type { Direction, Timing } from './timing.ts';

interface Command {
  channel: number;
  bytes: Uint8Array;
}

/** Each method with its content. Undefined unless the packet is whole frames. */
function commandsIn(packet: Uint8Array): Command[] | undefined {
  const view = new DataView(packet.buffer, packet.byteOffset, packet.length);
  const starts: { channel: number; at: number }[] = [];
  for (let at = 0; at < packet.length; ) {
    if (at + FRAME_HEAD_BYTES > packet.length) return undefined;
    const channel = view.getUint16(at + 1);
    if (packet[at] === FRAME_TYPE.method || channel !== starts.at(-1)?.channel) starts.push({ channel, at });
    at += view.getUint32(at + 3) + FRAME_OVERHEAD_BYTES;
    if (packet[at - 1] !== FRAME_END) return undefined;
  }
  return starts.map(({ channel, at }, index) => ({ channel, bytes: packet.subarray(at, starts[index + 1]?.at) }));
}

/** RabbitMQ has a process for each channel, so only each channel's own order holds. Nothing passes channel 0's methods. */
function laterChannelsFirst(commands: Command[]): Command[] {
  const end = commands.findIndex(({ channel }) => channel === 0);
  const [mixed, rest] = end < 0 ? [commands, []] : [commands.slice(0, end), commands.slice(end)];
  const channels = [...new Set(mixed.map(({ channel }) => channel))];
  return [...mixed.toSorted((a, b) => channels.indexOf(b.channel) - channels.indexOf(a.channel)), ...rest];
}

/**
 * The network between one program and the broker. All its connections share it, so what the program sends later never
 * overtakes what it sent earlier, and goals can still tell the order of its calls.
 */
export class NetworkPath {
  private readonly last = { up: { sentAt: -1, arrivesAt: 0 }, down: { sentAt: -1, arrivesAt: 0 } };
  private rank: number;

  constructor(private readonly timing: Timing) {
    this.rank = timing.flips() ? -1 : 0;
  }

  /** For a new connection: its place among the things that are due at one instant. */
  nextRank(): number {
    return this.timing.mixesChannels && this.timing.flips() ? --this.rank : this.rank;
  }

  arrivalOf(direction: Direction, now: number): number {
    const last = this.last[direction];
    if (last.sentAt !== now) last.arrivesAt = Math.max(last.arrivesAt, now + this.timing.hopMs(direction, now));
    last.sentAt = now;
    return last.arrivesAt;
  }

  /** A packet as its receiver reads it: whole, or a method at a time. */
  piecesOf(direction: Direction, packet: Uint8Array): Uint8Array[] {
    const mayDiffer = direction === 'down' || this.timing.mixesChannels;
    const commands = mayDiffer && this.timing.flips() ? commandsIn(packet) : undefined;
    if (!commands) return [packet];
    return (direction === 'up' ? laterChannelsFirst(commands) : commands).map(({ bytes }) => bytes);
  }
}
