/** A broker on loopback TCP, in real time. Node k listens on the k-th port while it runs. */
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server, type Socket } from 'node:net';
import { Broker, type BrokerOptions } from '../../broker/broker.ts';
import { Refusal } from '../../words/refusal.ts';
import { Pacer } from './pacer.ts';
import { serveSocket } from './socket.ts';

export const HOST = '127.0.0.1';
/** Long enough for what arrives together to be written together, and too short for a client to notice. */
const WRITE_MS = 0.01;

export class TcpBroker {
  readonly broker: Broker;
  readonly pacer: Pacer;
  private readonly listeners = new Map<number, Server>();
  private readonly sockets = new Set<Socket>();

  constructor(
    readonly firstPort: number,
    options: Partial<BrokerOptions> = {},
  ) {
    this.broker = new Broker({ seed: randomInt(2 ** 32), epochMs: Date.now(), writeMs: WRITE_MS, ...options });
    this.pacer = new Pacer(this.broker);
  }

  /** Opens and closes ports to match the nodes that are running. The first port opens last, as a sign that all have. */
  async listen(): Promise<void> {
    for (let node = this.broker.nodes; node >= 1; node--) {
      if (!this.broker.isRunning(node)) {
        this.listeners.get(node)?.close();
        this.listeners.delete(node);
      } else if (!this.listeners.has(node)) {
        this.listeners.set(node, await this.open(node));
      }
    }
  }

  close(): void {
    for (const listener of this.listeners.values()) listener.close();
    this.pacer.run(() => {
      for (let node = 1; node <= this.broker.nodes; node++) this.broker.stopNode(node);
    });
    this.pacer.stop();
    for (const socket of this.sockets) socket.destroy();
  }

  private async open(node: number): Promise<Server> {
    const port = this.firstPort + node - 1;
    const server = createServer({ noDelay: true }, (socket) => {
      this.sockets.add(socket.on('close', () => this.sockets.delete(socket)));
      serveSocket(this.broker, this.pacer, node, socket);
    });
    try {
      await once(server.listen(port, HOST), 'listening');
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      throw new Refusal(`cannot listen on ${HOST}:${port}: ${code === 'EADDRINUSE' ? 'the port is in use' : message}`);
    }
    return server;
  }
}
