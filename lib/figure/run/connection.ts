import type { MethodInit } from '../../amqp/codec.ts';
import { DEFAULT_VHOST } from '../../broker/virtual-host.ts';
import { Client } from '../../grader/peers/client.ts';
import { call, open, type Script } from '../../grader/peers/script.ts';
import { FIRST_PORT, type ProgramHost, type Socket, type Timer } from '../../sandbox/program.ts';

export interface ConnectionOptions {
  /** Tried in this order. */
  nodes: number[];
  heartbeatSeconds?: number;
  confirms?: boolean;
  sendsHeartbeats?(): boolean;
  /** Something has arrived in `client`. */
  onNews?(): void;
  /** Not called after `end`. `refusal` is the broker's reason, if it gave one. */
  onLost?(refusal: string | null): void;
}

/** One AMQP connection with one channel. Calls are made one after another, as soon as it is open. */
export class Connection {
  readonly client = new Client(() => {});
  node = 0;
  isOpen = false;
  private hasEnded = false;
  private isFrozen = false;
  private isCut = false;
  private isRunningScripts = false;
  private socket: Socket | undefined;
  private heartbeat: Timer | undefined;
  private readonly scripts: Script[];
  private isReady = () => true;

  constructor(
    private readonly host: ProgramHost,
    private readonly options: ConnectionOptions,
  ) {
    this.scripts = [open(this.client, DEFAULT_VHOST, options)];
    this.afterCalls(() => this.opened());
    this.connect(options.nodes);
  }

  call(...methods: MethodInit[]): void {
    const { client } = this;
    function* calling(): Script {
      for (const method of methods) yield* call(client, method);
    }
    this.scripts.push(calling());
    this.flush();
  }

  /** Does this once the calls made so far have been answered. */
  afterCalls(action: () => void): void {
    function* acting(): Script {
      yield () => true;
      action();
    }
    this.scripts.push(acting());
  }

  close(onClosed?: () => void): void {
    this.call({ name: 'connection.close', replyCode: 200, replyText: 'Goodbye' });
    this.afterCalls(() => {
      this.end();
      onClosed?.();
    });
  }

  /** Closes the socket without a word. */
  end(): void {
    this.hasEnded = true;
    this.isOpen = false;
    this.heartbeat?.cancel();
    this.socket?.close();
  }

  /** A frozen process still has bytes delivered to its socket, but does nothing about them. */
  setFrozen(isFrozen: boolean): void {
    this.isFrozen = isFrozen;
    this.hear();
  }

  /** Sends what has been written to `client`, and the next call if its turn has come. */
  flush(): void {
    if (this.hasEnded || this.isFrozen || !this.socket) return;
    if (!this.isRunningScripts) this.runScripts();
    const output = this.client.takeOutput();
    if (output.length > 0) this.socket.send(output);
  }

  private runScripts(): void {
    this.isRunningScripts = true;
    try {
      while (this.scripts[0] && this.isReady()) {
        const next = this.scripts[0].next();
        if (next.done) this.scripts.shift();
        this.isReady = typeof next.value === 'function' ? next.value : () => true;
      }
    } finally {
      this.isRunningScripts = false;
    }
  }

  private connect([node = 1, ...others]: number[]): void {
    this.node = node;
    const socket = this.host.connect(FIRST_PORT + node - 1, {
      connected: () => {
        this.socket = socket;
        if (this.hasEnded) socket.close();
        else this.flush();
      },
      data: (bytes) => {
        this.client.receive(bytes);
        this.hear();
      },
      closed: (how) => {
        if (how === 'refused' && others.length > 0 && !this.hasEnded) return this.connect(others);
        this.isCut = true;
        this.hear();
      },
    });
  }

  private opened(): void {
    this.isOpen = true;
    const { heartbeatSeconds, sendsHeartbeats } = this.options;
    if (!heartbeatSeconds) return;
    const beat = () => {
      this.heartbeat = this.host.setTimer(heartbeatSeconds * 500, beat);
      if (this.isFrozen || sendsHeartbeats?.() === false) return;
      this.client.sendHeartbeat();
      this.flush();
    };
    beat();
  }

  private hear(): void {
    if (this.hasEnded || this.isFrozen) return;
    this.flush();
    if (this.hasEnded) return;
    const { closedBecause, isCancelled } = this.client;
    if (this.isCut || isCancelled || closedBecause !== null) {
      this.end();
      this.options.onLost?.(closedBecause);
    } else if (this.isOpen) this.options.onNews?.();
  }
}
