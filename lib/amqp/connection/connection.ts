/** The state machine of one connection: its handshake, its channels and its ending. */

import type { Session, SessionReport, SessionTerms } from '../../broker/clients.ts';
import type { Core } from '../../broker/core.ts';
import { AmqpError } from '../../broker/errors.ts';
import type { CloseReason, EventOf, RequeueReason } from '../../broker/events.ts';
import { toPlainTable } from '../../broker/fields.ts';
import type { Queue } from '../../broker/queues/queue.ts';
import type { Timer } from '../../broker/timers.ts';
import { Channel } from '../channel/channel.ts';
import { closeFields, closeReason } from '../close.ts';
import type { Method, MethodInit, MethodName } from '../methods.ts';
import { Blocking } from './blocking.ts';
import {
  checkLogin,
  checkTuning,
  counterOffer,
  hasCapability,
  isSupportedProtocol,
  OFFER,
  startMethod,
} from './handshake.ts';
import { Intake } from './intake.ts';
import type { Link } from './link.ts';
import { reportOn } from './report.ts';
import { Wire } from './wire.ts';

const HANDSHAKE_TIMEOUT_MS = 10_000;
const CLOSE_TIMEOUT_MS = 30_000;
/** RabbitMQ keeps a client that fails its handshake waiting, to slow down guessing. */
const SILENT_CLOSE_MS = 3000;

type State = 'new' | 'starting' | 'tuning' | 'opening' | 'running' | 'closed' | 'deaf';
type Closer = EventOf<'connection-closed'>['by'];

export class Connection implements Session {
  readonly id: number;
  readonly node: number;
  readonly exclusiveQueues = new Set<Queue>();
  readonly channels = new Map<number, Channel>();
  readonly wire: Wire;
  readonly blocking = new Blocking(this, () => this.resumeReading());
  readonly terms: SessionTerms;
  state: State = 'new';
  confirmsToLose = 0;
  wantsCancelNotices = false;
  congested = false;
  private isFrozen = false;
  private clientHasGone = false;
  private readonly intake: Intake;
  private readonly deadline: Timer;

  constructor(
    readonly core: Core,
    readonly link: Link,
  ) {
    this.id = ++core.lastId.connection;
    this.node = link.node;
    this.terms = { ...OFFER, mechanism: '', clientProperties: {}, connectedAt: Math.floor(core.wallMs) };
    this.wire = new Wire(core, link);
    this.intake = new Intake(this);
    this.deadline = this.wire.timer(() => this.giveUp());
    this.deadline.setIn(HANDSHAKE_TIMEOUT_MS);
    core.sessions.add(this);
  }

  get isOpen(): boolean {
    return this.state === 'running';
  }

  report(): SessionReport {
    return reportOn(this);
  }

  alarmsChanged(): void {
    this.blocking.alarmsChanged();
  }

  receive(bytes: Uint8Array): void {
    this.wire.heard();
    this.core.enter(() => this.intake.read(bytes));
  }

  /** A blocked connection is not read, so its end goes unnoticed until it is, or until a write fails. */
  socketClosed(): void {
    this.core.enter(() => {
      this.clientHasGone = true;
      if (this.blocking.isBlocked) this.wire.failWrites(() => this.loseSocket());
      else this.loseSocket();
    });
  }

  pauseDeliveries(): void {
    this.congested = true;
  }

  resumeDeliveries(): void {
    this.core.enter(() => {
      this.core.log.begin(this.link.actor, this.node);
      this.congested = this.isFrozen;
      for (const channel of this.channels.values()) channel.resumeQueues();
    });
  }

  freeze(): void {
    this.isFrozen = true;
    this.congested = true;
  }

  end(why: 'node-stopped' | 'node-killed' | 'dropped'): void {
    if (why === 'node-stopped' && this.state === 'running') {
      const error = new AmqpError('CONNECTION_FORCED', "broker forced connection closure with reason 'shutdown'");
      this.fail(error, undefined, 'restart');
    }
    this.hangUp(why === 'node-stopped' ? 'end' : 'reset', 'network', why === 'dropped' ? undefined : 'restart');
  }

  greet(header: Uint8Array): void {
    if (isSupportedProtocol(header)) {
      this.state = 'starting';
      this.send(startMethod(this.core.release));
    } else {
      this.wire.out.bytes(counterOffer(this.core.release, header));
      this.hangUp('end', 'broker');
    }
  }

  /** A method on channel 0. */
  handle(method: Method): void {
    const { state } = this;
    if (state === 'starting' && method.name === 'connection.start-ok') this.logIn(method);
    else if (state === 'tuning' && method.name === 'connection.tune-ok') this.tune(method);
    else if (state === 'opening' && method.name === 'connection.open') this.open(method);
    else if (state === 'running' && method.name === 'connection.update-secret') {
      this.send({ name: 'connection.update-secret-ok' });
    } else if ((state === 'running' || state === 'closed') && method.name === 'connection.close') {
      this.shutDown('client');
      this.send({ name: 'connection.close-ok' });
    } else if (state !== 'closed') {
      throw new AmqpError('CHANNEL_ERROR', `unexpected method in connection state ${state}`);
    } else if (method.name === 'connection.close-ok') this.hangUp('end', 'broker');
  }

  channel(number: number): Channel {
    const known = this.channels.get(number);
    if (known) return known;
    if (this.channels.size >= this.terms.channelMax) {
      const opened = `number of channels opened (${this.channels.size})`;
      throw new AmqpError('NOT_ALLOWED', `${opened} has reached the negotiated channel_max (${this.terms.channelMax})`);
    }
    const channel = new Channel(this, number);
    this.channels.set(number, channel);
    return channel;
  }

  /** Closes the connection for an error. Early in the handshake, the client is not told which. */
  fail(error: AmqpError, method?: MethodName, requeueReason?: RequeueReason): void {
    const { state } = this;
    if (state === 'closed' || state === 'deaf') return;
    if (state === 'starting' || state === 'tuning') {
      this.goDeaf();
      return;
    }
    this.shutDown('broker', closeReason(error, method), requeueReason);
    this.send({ name: 'connection.close', ...closeFields(error, method) });
  }

  /** Reads nothing more, and soon hangs up. */
  goDeaf(): void {
    this.shutDown('broker');
    this.state = 'deaf';
    this.wire.timer(() => this.giveUp(), 'work').setIn(SILENT_CLOSE_MS);
  }

  hangUp(how: 'end' | 'reset' | null, by: Closer, requeueReason?: RequeueReason): void {
    if (this.wire.closed) return;
    this.shutDown(by, undefined, requeueReason);
    this.state = 'deaf';
    this.core.sessions.delete(this);
    this.wire.close(how);
  }

  private resumeReading(): void {
    this.intake.resume();
    if (this.clientHasGone && !this.blocking.isBlocked) this.loseSocket();
  }

  private loseSocket(): void {
    this.core.log.begin(this.link.actor, this.node);
    this.hangUp(null, 'network');
  }

  private giveUp(): void {
    this.hangUp('end', 'broker');
  }

  private logIn(method: Method<'connection.start-ok'>): void {
    try {
      checkLogin(this.core.release, method);
    } catch (error) {
      const wantsReason = hasCapability(method.clientProperties, 'authentication_failure_close');
      if (error instanceof AmqpError && error.code === 403 && wantsReason) {
        this.send({ name: 'connection.close', ...closeFields(error) });
      }
      throw error;
    }
    this.wantsCancelNotices = hasCapability(method.clientProperties, 'consumer_cancel_notify');
    this.blocking.wantsNotices = hasCapability(method.clientProperties, 'connection.blocked');
    Object.assign(this.terms, { mechanism: method.mechanism, clientProperties: toPlainTable(method.clientProperties) });
    this.state = 'tuning';
    this.send({ name: 'connection.tune', ...OFFER });
  }

  private tune(method: Method<'connection.tune-ok'>): void {
    checkTuning(this.core.release, method);
    const { channelMax, frameMax, heartbeat } = method;
    Object.assign(this.terms, { channelMax, frameMax, heartbeat });
    this.wire.frameMax = method.frameMax;
    this.intake.frameMax = method.frameMax;
    this.state = 'opening';
    if (method.heartbeat === 0) return;
    this.wire.startHeartbeats(method.heartbeat * 1000, () => {
      this.core.log.begin('broker', this.node);
      const text = `The broker closed a connection that missed its heartbeats (timeout ${method.heartbeat} s).`;
      if (this.state === 'running')
        this.core.log.follow(this.core.log.emit?.({ type: 'note', topic: 'heartbeat', text }));
      this.hangUp('reset', 'broker');
    });
  }

  private open({ virtualHost }: Method<'connection.open'>): void {
    if (virtualHost !== this.core.vhost.name) throw new AmqpError('NOT_ALLOWED', `vhost ${virtualHost} not found`);
    this.state = 'running';
    this.deadline.clear();
    this.core.log.emit?.({ type: 'connection-opened', connection: this.id });
    this.send({ name: 'connection.open-ok' });
  }

  /** Lets go of everything in the broker. The socket stays, for the closing handshake. */
  private shutDown(by: Closer, reason?: CloseReason, requeueReason: RequeueReason = 'connection-closed'): void {
    const wasRunning = this.state === 'running';
    this.state = 'closed';
    this.deadline.ringWithin(CLOSE_TIMEOUT_MS);
    if (!wasRunning) return;
    this.blocking.release();
    const { log } = this.core;
    const event = log.emit?.(
      { type: 'connection-closed', connection: this.id, by, ...(reason && { reason }) },
      this.node,
    );
    // Channels go one at a time, so what one gives back may still be handed to another.
    for (const channel of [...this.channels.values()].reverse()) {
      log.follow(event);
      channel.shutDown(requeueReason);
    }
    this.channels.clear();
    log.follow(event);
    const ending = requeueReason === 'restart' ? ({ fate: 'lost', reason: 'queue-not-durable' } as const) : undefined;
    for (const queue of this.exclusiveQueues) queue.delete('owner-disconnected', ending);
  }

  private send(method: MethodInit): void {
    this.wire.out.method(0, method);
  }
}
