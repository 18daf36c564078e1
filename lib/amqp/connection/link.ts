import type { Address } from '../../broker/clients.ts';
import type { CallSite } from '../../broker/events.ts';
import type { Clock } from '../../broker/timers.ts';
import type { Allocate } from '../bytes.ts';

/** The host's end of one client's socket. */
export interface Link {
  node: number;
  actor: string;
  /** Of a real socket. */
  address?: Address;
  /** The bytes are the host's to keep. */
  send(bytes: Uint8Array): void;
  /** Called at most once, and never after `socketClosed`. */
  close(how: 'end' | 'reset'): void;
  /** Called once for each method frame that the client sends, in order. */
  callSite?(channel: number): CallSite | undefined;
  /** Asks the host to stop or start reading, because of an alarm, or of commands piling up behind one that has to wait. */
  throttle?(stop: boolean): void;
  /** Cheaper memory for bodies and outgoing bytes, which may be views of one pool. */
  allocate?: Allocate;
  /** The clock for heartbeats and handshake limits, where the client does not live on the broker's time. */
  clock?: Clock;
}

export interface ServerConnection {
  /** The connection's id in events. */
  readonly id: number;
  /** The broker may keep the bytes, so the host must not change them afterwards. */
  receive(bytes: Uint8Array): void;
  socketClosed(): void;
  /** For a slow reader: its consumers are passed over until it resumes. May be called from within `send`. */
  pauseDeliveries(): void;
  resumeDeliveries(): void;
}
