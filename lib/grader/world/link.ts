import { acceptConnection } from '../../amqp/server.ts';
import type { Broker } from '../../broker/broker.ts';
import type { CallSite } from '../../broker/events.ts';
import { FIRST_PORT, type Socket, type SocketListener } from '../../sandbox/program.ts';
import { concatenate } from '../bytes.ts';
import type { Agenda, Tally } from './agenda.ts';
import type { NetworkPath } from './network-path.ts';
import type { Direction } from './timing.ts';

interface Route {
  broker: Broker;
  nodes: number;
  agenda: Agenda;
  actor: string;
  path: NetworkPath;
  /** Counts what is on its way from the program to the broker. */
  outbound: Tally;
}

/** A TCP connection between a program and a node, in virtual time. */
export class Link implements Socket {
  private server: ReturnType<typeof acceptConnection> = null;
  private readonly sites = new Map<number, (CallSite | undefined)[]>();
  /** What one side writes at one instant arrives together, as it would in one packet. */
  private readonly inFlight = {
    up: { at: -1, chunks: [] as Uint8Array[] },
    down: { at: -1, chunks: [] as Uint8Array[] },
  };
  private readonly rank: number;
  private isClosed = false;

  constructor(
    private readonly route: Route,
    port: number,
    private readonly listener: SocketListener,
  ) {
    this.rank = route.path.nextRank();
    this.travel('up', () => this.accept(port - FIRST_PORT + 1));
  }

  send(bytes: Uint8Array): void {
    if (!this.isClosed) this.carry('up', bytes, (packet) => this.server?.receive(packet));
  }

  noteCall(channel: number, site: CallSite | undefined): void {
    const waiting = this.sites.get(channel) ?? [];
    this.sites.set(channel, waiting);
    waiting.push(site);
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.travel('up', () => {
      this.server?.socketClosed();
      this.hangUp('end');
    });
  }

  private accept(node: number): void {
    const { broker, actor, nodes } = this.route;
    if (Number.isInteger(node) && node >= 1 && node <= nodes) {
      this.server = acceptConnection(broker, {
        node,
        actor,
        send: (bytes) => this.carry('down', bytes, (packet) => this.listener.data(packet)),
        close: (how) => this.hangUp(how),
        callSite: (channel) => this.sites.get(channel)?.shift(),
      });
    }
    const isAccepted = this.server !== null;
    this.travel('down', () => (isAccepted ? this.listener.connected() : this.listener.closed('refused')));
  }

  private hangUp(how: 'end' | 'reset'): void {
    if (!this.server) return;
    this.server = null;
    this.travel('down', () => this.listener.closed(how));
  }

  private carry(direction: Direction, bytes: Uint8Array, deliver: (packet: Uint8Array) => void): void {
    const at = this.route.broker.now;
    if (this.inFlight[direction].at !== at) {
      const chunks: Uint8Array[] = [];
      this.inFlight[direction] = { at, chunks };
      this.travel(direction, () => {
        // A packet that took no time has gone, and cannot take more.
        if (this.inFlight[direction].chunks === chunks) this.inFlight[direction].at = -1;
        for (const piece of this.route.path.piecesOf(direction, concatenate(chunks))) deliver(piece);
      });
    }
    this.inFlight[direction].chunks.push(bytes);
  }

  private travel(direction: Direction, arrive: () => void): void {
    const { agenda, broker, outbound, path } = this.route;
    agenda.add(path.arrivalOf(direction, broker.now), arrive, direction === 'up' ? outbound : undefined, this.rank);
  }
}
