import { acceptConnection } from '../../amqp/server.ts';
import type { Broker } from '../../broker/broker.ts';
import type { CallSite } from '../../broker/events.ts';
import { FIRST_PORT, type Socket, type SocketListener } from '../../sandbox/program.ts';
import { concatenate } from '../bytes.ts';
import type { Agenda, Tally } from './agenda.ts';

/** Each direction takes time, so that a program which polls cannot freeze the clock. */
const HOP_MS = 1;

interface Route {
  broker: Broker;
  nodes: number;
  agenda: Agenda;
  actor: string;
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
  private isClosed = false;

  constructor(
    private readonly route: Route,
    port: number,
    private readonly listener: SocketListener,
  ) {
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

  private carry(direction: 'up' | 'down', bytes: Uint8Array, deliver: (packet: Uint8Array) => void): void {
    const at = this.route.broker.now;
    if (this.inFlight[direction].at !== at) {
      const chunks: Uint8Array[] = [];
      this.inFlight[direction] = { at, chunks };
      this.travel(direction, () => deliver(concatenate(chunks)));
    }
    this.inFlight[direction].chunks.push(bytes);
  }

  private travel(direction: 'up' | 'down', arrive: () => void): void {
    const { agenda, broker, outbound } = this.route;
    agenda.add(broker.now + HOP_MS, arrive, direction === 'up' ? outbound : undefined);
  }
}
