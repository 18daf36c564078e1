import { DEFAULT_VHOST } from '../../broker/virtual-host.ts';
import { FIRST_PORT, type Program, type ProgramHost, type Socket } from '../../sandbox/program.ts';
import type { Peer } from './actions.ts';
import { Client } from './client.ts';
import { type Script, scriptFor } from './script.ts';

/** Plays a peer's actions over a socket, like any other client. */
export class PeerProgram implements Program {
  readonly file = null;
  private readonly client = new Client((line) => this.host.write('stdout', `${line}\n`));
  private readonly script: Script;
  private host!: ProgramHost;
  private socket!: Socket;
  private isReady = () => true;

  constructor(
    private readonly peer: Peer,
    private readonly nodes: number,
    vhost = DEFAULT_VHOST,
  ) {
    this.script = scriptFor(this.client, peer.actions, vhost);
  }

  start(host: ProgramHost): void {
    this.host = host;
    this.connect(this.peer.node ?? 1);
  }

  release(): void {}

  private connect(node: number): void {
    this.socket = this.host.connect(FIRST_PORT + node - 1, {
      connected: () => this.resume(),
      data: (bytes) => {
        this.client.receive(bytes);
        this.resume();
      },
      closed: (how) => {
        if (how !== 'refused') this.fail('The connection was lost');
        else if (this.peer.node === undefined && node < this.nodes) this.connect(node + 1);
        else this.fail('The connection was refused');
      },
    });
  }

  private resume(): void {
    let isFinished = false;
    while (!isFinished && this.isReady()) {
      const next = this.script.next();
      if (next.done) isFinished = true;
      else this.isReady = typeof next.value === 'number' ? this.after(next.value) : next.value;
    }
    const output = this.client.takeOutput();
    if (output.length > 0) this.socket.send(output);
    if (this.client.closedBecause !== null) this.fail(this.client.closedBecause);
    else if (isFinished) this.host.exit(0);
  }

  private after(delayMs: number): () => boolean {
    let hasPassed = false;
    this.host.setTimer(delayMs, () => {
      hasPassed = true;
      this.resume();
    });
    return () => hasPassed;
  }

  private fail(message: string): void {
    this.host.exit(1, { name: 'Error', message, frames: [] });
  }
}
