import type { MethodInit } from '../../amqp/codec.ts';
import { Fields } from '../../lab-format/read/fields.ts';
import type { ProgramHost, Timer } from '../../sandbox/program.ts';
import type { ClientEntry, ConsumesEntry } from '../schema/parts.ts';
import { Connection } from './connection.ts';
import { Consumer } from './consumer.ts';
import type { Context } from './context.ts';
import { Publisher } from './publisher.ts';
import { bindingMethod, bindingsOf, declarationOf, declaredAs } from './read.ts';

const RECONNECT_AFTER_MS = 1000;

export type ClientStatus = 'connecting' | 'connected' | 'stopping' | 'stopped' | 'killed' | 'disconnected';

/** A place in the world for something that only opens connections. */
export const hostFor = ({ world }: Context, name: string): ProgramHost =>
  world.start({ file: null, start() {}, release() {} }, name);

/** A program of the figure, which speaks AMQP to the broker like any other. */
export class FigureClient {
  readonly name: string;
  readonly publisher: Publisher;
  readonly consumer: Consumer | undefined;
  readonly counts = { connections: 0, refusals: 0, declared: 0, crashes: 0 };
  status: ClientStatus = 'stopped';
  isFrozen = false;
  /** The latest `declareQueue` step that the broker accepted. */
  accepted: 'declaration' | 'passive' | '' = '';
  private readonly host: ProgramHost;
  private connections: Connection[] = [];
  private retry: Timer | undefined;
  private isWanted = false;
  private startsWhenStopped = false;
  private terms = '';

  constructor(
    private readonly context: Context,
    private readonly index: number,
  ) {
    const { name, consumes } = this.fields.entry;
    this.name = name;
    this.host = hostFor(context, name);
    this.publisher = new Publisher(context, () => {
      const f = this.fields;
      return f.inner('publishes') ?? new Fields({}, f.scope, f.path, f.lab);
    });
    this.consumer =
      consumes &&
      new Consumer(context, name, {
        settings: () => this.fields.inner('consumes') as Fields<ConsumesEntry>,
        send: (message) => this.publisher.forward(message),
        crash: () => this.crash(),
        onIdle: () => this.status === 'stopping' && this.close(),
      });
  }

  get node(): number | undefined {
    return this.connections[0]?.node;
  }

  get isRunning(): boolean {
    return this.status !== 'stopped' && this.status !== 'killed';
  }

  /** Catches up with the controls. */
  adjust(): void {
    const [wasWanted, terms] = [this.isWanted, this.terms];
    this.isWanted = this.fields.holds('running') ?? true;
    this.terms = JSON.stringify(this.connectionTerms);
    if (this.isWanted !== wasWanted) {
      if (this.isWanted) this.start();
      else this.stop();
    } else if (this.status === 'stopping' || !this.isRunning) return;
    else if (this.terms !== terms) {
      this.release('connecting', { forgets: true });
      this.connect();
    } else if (this.status === 'disconnected' && this.reconnects) this.connect();
    this.keepPace();
  }

  start(): void {
    this.startsWhenStopped = this.status === 'stopping';
    if (this.isRunning && this.status !== 'disconnected') return;
    this.connect();
    this.keepPace();
  }

  stop(): void {
    this.startsWhenStopped = false;
    if (this.status === 'stopping' || !this.isRunning) return;
    if (this.status !== 'connected' || this.isFrozen) {
      this.release('stopped', { forgets: true });
      return;
    }
    this.status = 'stopping';
    this.keepPace();
    this.consumer?.cancel();
    const [main] = this.connections;
    main?.afterCalls(() => {
      this.consumer?.hear();
      if (this.consumer?.isIdle ?? true) this.close();
    });
    main?.flush();
  }

  kill(): void {
    if (this.isRunning) this.release('killed', { forgets: true });
  }

  setFrozen(isFrozen: boolean): void {
    this.isFrozen = isFrozen && this.isRunning;
    for (const connection of this.connections) connection.setFrozen(this.isFrozen);
    this.consumer?.setFrozen(this.isFrozen);
    this.keepPace();
  }

  declare(method: MethodInit): void {
    this.start();
    const [main] = this.connections;
    main?.call(method);
    main?.afterCalls(() => {
      this.counts.declared++;
      this.accepted = 'passive' in method && method.passive ? 'passive' : 'declaration';
    });
  }

  private get fields(): Fields<ClientEntry> {
    return this.context.fields().entries('clients')[this.index] as Fields<ClientEntry>;
  }

  private get reconnects(): boolean {
    return this.fields.holds('reconnects') ?? true;
  }

  private get ownQueues() {
    return this.context
      .fields()
      .entries('queues')
      .filter(({ entry }) => entry.declaredBy === this.name);
  }

  /** What is fixed for the life of a connection. */
  private get connectionTerms() {
    const f = this.fields;
    const all = this.context.world.broker.core.cluster.nodes;
    const first = f.integer('node', 1, all.length) ?? 1;
    return {
      nodes: [first, ...all.filter((node) => node !== first)],
      heartbeatSeconds: Math.min(Math.ceil((f.duration('heartbeat') ?? 0) / 1000), 65_535),
      confirms: this.publisher.confirms,
      isSeparate: f.inner('consumes')?.holds('separateConnection') ?? false,
      consuming: this.consumer?.terms,
      declaring: this.ownQueues.map((queue) => [declaredAs(queue), bindingsOf(queue)]),
    };
  }

  private keepPace(): void {
    this.publisher.keepPace(this.isRunning && this.status !== 'stopping' && !this.isFrozen);
  }

  private connect(): void {
    this.retry?.cancel();
    this.status = 'connecting';
    const { isSeparate, ...terms } = this.connectionTerms;
    const open = () =>
      new Connection(this.host, {
        ...terms,
        sendsHeartbeats: () => !(this.consumer?.working && this.fields.inner('consumes')?.holds('blocks')),
        onNews: () => {
          this.publisher.hear();
          this.consumer?.hear();
        },
        onLost: (refusal) => this.lose(refusal),
      });
    const main = open();
    const sending = isSeparate ? open() : main;
    this.connections = [...new Set([main, sending])];
    for (const queue of this.ownQueues) {
      main.call(
        declarationOf(queue, queue.entry.name),
        ...bindingsOf(queue).map((one) => bindingMethod('queue.bind', one)),
      );
    }
    this.consumer?.attach(main);
    main.afterCalls(() => {
      this.status = 'connected';
      this.counts.connections++;
      this.publisher.attach(sending);
    });
  }

  private close(): void {
    this.connections[0]?.close(() => this.stopped());
  }

  private stopped(): void {
    this.release('stopped', { forgets: true });
    if (this.startsWhenStopped) this.start();
  }

  private lose(refusal: string | null): void {
    if (refusal !== null && !refusal.startsWith('CONNECTION_FORCED')) this.counts.refusals++;
    if (this.status === 'stopping') {
      this.stopped();
      return;
    }
    this.release('disconnected', { forgets: false });
    this.retry = this.host.setTimer(RECONNECT_AFTER_MS, () => this.reconnects && this.connect());
  }

  private crash(): void {
    this.counts.crashes++;
    this.kill();
    this.retry = this.host.setTimer(RECONNECT_AFTER_MS, () => this.isWanted && this.reconnects && this.start());
  }

  private release(status: ClientStatus, how: { forgets: boolean }): void {
    this.status = status;
    this.retry?.cancel();
    for (const connection of this.connections.splice(0)) connection.end();
    this.publisher.detach(how);
    this.consumer?.detach(how);
    this.setFrozen(false);
  }
}
