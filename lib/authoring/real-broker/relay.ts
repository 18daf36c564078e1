import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { connect as connectTls } from 'node:tls';
import type { Method } from '../../amqp/codec.ts';
import { encodeMethod, frameCutter, type Piece } from './frames.ts';
import type { NodeAddress, Target } from './target.ts';
import type { TrafficMonitor } from './traffic-monitor.ts';

const TICKET_BYTES = 32;

const dial = ({ host, port, isTls }: NodeAddress): Socket =>
  (isTls ? connectTls({ host, port }) : connect({ host, port })).setNoDelay();

/**
 * Stands between the programs and the real broker. They log in to `/` as guest, just as in a lab, and it puts them into
 * the virtual host that was set aside. A connection opens with a ticket, which says whose it is and for which node.
 */
export class Relay {
  lastHeardAt = 0;
  confirmsToLose = 0;
  private readonly server = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => this.admit(socket));
  private readonly tickets = new Map<string, { tap: TrafficMonitor; node: NodeAddress }>();
  private readonly sockets = new Map<Socket, TrafficMonitor | null>();
  private held: (() => void)[] | null = null;

  constructor(private readonly target: Target) {}

  async open(): Promise<number> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return (this.server.address() as AddressInfo).port;
  }

  ticketFor(tap: TrafficMonitor, node: NodeAddress): string {
    const ticket = randomBytes(TICKET_BYTES / 2).toString('hex');
    this.tickets.set(ticket, { tap, node });
    return ticket;
  }

  /** A real node takes many seconds to stop or start. With the network held meanwhile, programs see an instant. */
  async holdDuring(work: () => Promise<unknown>): Promise<void> {
    const held: (() => void)[] = [];
    this.held = held;
    try {
      await work();
    } finally {
      this.held = null;
      for (const pass of held) pass();
    }
  }

  drop(tap: TrafficMonitor): void {
    for (const [socket, owner] of this.sockets) if (owner === tap) socket.resetAndDestroy();
  }

  close(): void {
    this.server.close();
    for (const socket of this.sockets.keys()) socket.destroy();
  }

  private pass(action: () => unknown): void {
    this.lastHeardAt = performance.now();
    if (this.held) this.held.push(action);
    else action();
  }

  private track(socket: Socket): void {
    this.sockets.set(socket, null);
    // An error ends in `close`, which is passed on.
    socket.on('error', () => {}).on('close', () => this.sockets.delete(socket));
  }

  private admit(client: Socket): void {
    this.track(client);
    const readTicket = () => {
      const ticket = client.read(TICKET_BYTES);
      if (!ticket) return;
      client.off('readable', readTicket);
      const route = this.tickets.get(String(ticket));
      if (route) this.pass(() => client.destroyed || this.join(client, dial(route.node), route.tap));
      else client.destroy();
    };
    client.on('readable', readTicket);
  }

  private join(client: Socket, broker: Socket, tap: TrafficMonitor): void {
    this.track(broker);
    this.sockets.set(client, tap);
    const ear = tap.listen();
    const forward = (from: Socket, to: Socket, edit: (piece: Piece) => Uint8Array[]) => {
      const cut = frameCutter();
      from.on('data', (chunk) => this.pass(() => to.write(Buffer.concat(cut(chunk).flatMap(edit)))));
      for (const event of ['end', 'close']) from.on(event, () => this.pass(() => to.end()));
      from.resume();
    };
    forward(client, broker, (piece) => {
      if (piece.frame) ear.fromClient(piece.frame);
      return [this.translate(piece)];
    });
    forward(broker, client, (piece) => {
      const { frame } = piece;
      if (this.confirmsToLose > 0 && frame?.type === 'method' && frame.method.name === 'basic.ack') {
        this.confirmsToLose--;
        return [];
      }
      if (frame) ear.fromBroker(frame);
      return [this.translate(piece)];
    });
  }

  private translate({ bytes, frame }: Piece): Uint8Array {
    const method = frame?.type === 'method' && this.translated(frame.method);
    return method ? encodeMethod(frame.channel, method) : bytes;
  }

  private translated(method: Method): Method | undefined {
    const { vhost, username, password } = this.target;
    switch (method.name) {
      case 'connection.start-ok':
        return { ...method, mechanism: 'PLAIN', response: `\0${username}\0${password}` };
      case 'connection.open':
        return { ...method, virtualHost: vhost };
      case 'channel.close':
      case 'connection.close':
        return { ...method, replyText: method.replyText.replaceAll(`vhost '${vhost}'`, "vhost '/'") };
      default:
        return undefined;
    }
  }
}
