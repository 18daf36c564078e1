import stream from 'readable-stream';
import type { SocketEvent } from '../../bridge.ts';
import { host } from '../host.ts';
import { blame, callSite } from '../stack.ts';
import { timers } from './timers.ts';

const LOOPBACK = /^(localhost|127\.0\.0\.1|::1|)$/i;

const sockets = new Map<number, BrokerSocket>();
let lastId = 0;

/** Chunks that stand for the frames which a function makes when their turn comes. */
export const framedLate = new WeakMap<Uint8Array, () => Iterable<Uint8Array>>();

/** What amqplib gets for a TCP socket. It leads to the simulated broker and nowhere else. */
export class BrokerSocket extends stream.Duplex {
  readonly id = ++lastId;
  readonly site = callSite();
  private idleTimeout: unknown;

  constructor(
    hostname: string,
    private readonly port: number,
  ) {
    super({ allowHalfOpen: false, highWaterMark: 64 * 1024 });
    if (LOOPBACK.test(hostname)) {
      sockets.set(this.id, this);
      host.connect(this.id, port);
    } else {
      this.fail(`getaddrinfo ENOTFOUND ${hostname} (the sandbox has no network: its broker is amqp://localhost)`, {
        errno: -3008,
        code: 'ENOTFOUND',
        syscall: 'getaddrinfo',
        hostname,
      });
    }
  }

  receive(event: SocketEvent, bytes?: Uint8Array): void {
    if (event === 'connected') this.emit('connect');
    else if (event === 'data') this.push(Object.setPrototypeOf(bytes, Buffer.prototype));
    else if (event === 'end') this.push(null);
    else if (event === 'reset') this.fail('read ECONNRESET', { errno: -104, code: 'ECONNRESET', syscall: 'read' });
    else {
      const details = { errno: -111, code: 'ECONNREFUSED', syscall: 'connect', address: '127.0.0.1', port: this.port };
      this.fail(`connect ECONNREFUSED 127.0.0.1:${this.port}`, details);
    }
  }

  setTimeout(delayMs: number, callback?: () => void): this {
    timers.clearTimeout(this.idleTimeout);
    if (delayMs > 0 && callback) this.idleTimeout = timers.setTimeout(callback, delayMs).unref();
    return this;
  }

  setNoDelay(): this {
    return this;
  }

  setKeepAlive(): this {
    return this;
  }

  override _read(): void {}

  override _write(chunk: Uint8Array, _encoding: string, done: () => void): void {
    for (const bytes of framedLate.get(chunk)?.() ?? [chunk]) host.send(this.id, bytes);
    done();
  }

  override _final(done: () => void): void {
    host.closeSocket(this.id);
    done();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    timers.clearTimeout(this.idleTimeout);
    host.closeSocket(this.id);
    sockets.delete(this.id);
    done(error);
  }

  private fail(message: string, details: object): void {
    this.destroy(blame(Object.assign(new Error(message), details), this.site));
  }
}

export const socketEvent = (id: number, event: SocketEvent, bytes?: Uint8Array) =>
  sockets.get(id)?.receive(event, bytes);

export const net = {
  connect: ({ host: hostname = '', port }: { host?: string; port: number }, connected: () => void) =>
    new BrokerSocket(hostname, Number(port)).once('connect', connected),
  isIP: (text: string) => (/^\d+(\.\d+){3}$/.test(text) ? 4 : 0),
};
