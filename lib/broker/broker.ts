/** The broker as its hosts see it: time, and the faults that can be done to it. Clients come in through lib/amqp. */

import { type BrokerOptions, Core } from './core.ts';
import type { Release, Resource } from './events.ts';
import { bringUp, loseDisk, takeDown } from './faults.ts';
import type { Timer, TimerScope } from './timers.ts';

export type { BrokerOptions, TimerScope };

export const MAX_NODES = 7;

export class Broker {
  readonly core: Core;
  readonly nodes: number;
  readonly release: Release;

  constructor(options: BrokerOptions) {
    this.nodes = options.nodes ?? 1;
    if (!Number.isInteger(this.nodes) || this.nodes < 1 || this.nodes > MAX_NODES) {
      throw new RangeError(`A broker has from 1 to ${MAX_NODES} nodes, not ${this.nodes}.`);
    }
    this.core = new Core(options);
    this.release = this.core.release.name;
    this.core.log.emit?.({ type: 'broker-started', release: this.release, nodes: this.nodes });
  }

  /** Virtual milliseconds since the broker was made. */
  get now(): number {
    return this.core.clock.now;
  }

  /** Fires the timers that are due by then, by time and then in the order in which they were set. */
  advanceTo(ms: number): void {
    this.core.enter(() => this.core.clock.advanceTo(ms, this.fire));
  }

  nextTimerAt(scope: TimerScope): number | null {
    return this.core.clock.next(scope)?.at ?? null;
  }

  isRunning(node: number): boolean {
    return this.core.cluster.isRunning(node);
  }

  stopNode(node: number): void {
    this.operate(node, () => takeDown(this.core, [node], false));
  }

  killNode(node: number): void {
    this.operate(node, () => takeDown(this.core, [node], true));
  }

  startNode(node: number): void {
    this.operate(node, () => bringUp(this.core, [node]));
  }

  /** Kills the node and removes it from the cluster. `startNode` adds an empty one in its place. */
  loseDisk(node: number): void {
    this.operate(node, () => loseDisk(this.core, node));
  }

  /** Takes every node down at the same instant, so that none sees another go. */
  stopAll({ killed }: { killed: boolean }): void {
    this.operate(1, () => takeDown(this.core, this.core.cluster.nodes, killed));
  }

  startAll(): void {
    this.operate(1, () => bringUp(this.core, this.core.cluster.nodes));
  }

  restart(): void {
    this.cycle(false);
  }

  crash(): void {
    this.cycle(true);
  }

  /** Something other than messages uses up the node's memory or disk. A restart frees memory, but not a disk. */
  raiseAlarm(node: number, resource: Resource): void {
    this.operate(node, () => {
      this.core.alarms.machineOf(node).exhausted.add(resource);
      this.core.alarms.check();
    });
  }

  /** Undoes `raiseAlarm`. An alarm that a backlog or a limit accounts for stays. */
  clearAlarm(node: number, resource: Resource): void {
    this.operate(node, () => {
      this.core.alarms.machineOf(node).exhausted.delete(resource);
      this.core.alarms.check();
    });
  }

  /** From now on, a write that a confirm waits for takes this long. */
  slowDisk(writeMs: number): void {
    this.core.writeMs = writeMs;
  }

  /** Resets the socket of the connection with this id, if it is still open. */
  dropConnection(id: number): void {
    this.operate(1, () => {
      for (const session of this.core.sessions) if (session.id === id) session.end('dropped');
    });
  }

  /** The next ack of a publish, on this connection or on any, never reaches its client. The connection stays open. */
  loseNextConfirm(connectionId?: number): void {
    if (connectionId === undefined) this.core.confirmsToLose++;
    for (const session of this.core.sessions) if (session.id === connectionId) session.confirmsToLose++;
  }

  private readonly fire = (timer: Timer): void => {
    this.core.log.begin('broker', 1);
    timer.ring();
    this.core.finish();
  };

  private cycle(killed: boolean): void {
    this.operate(1, () => {
      takeDown(this.core, this.core.cluster.nodes, killed);
      this.core.log.begin('operator', 1);
      bringUp(this.core, this.core.cluster.nodes);
    });
  }

  private operate(node: number, action: () => void): void {
    if (!this.core.cluster.nodes.includes(node)) {
      throw new RangeError(`There is no node ${node}: this broker has ${this.nodes}.`);
    }
    this.core.enter(() => {
      this.core.log.begin('operator', node);
      action();
    });
  }
}
