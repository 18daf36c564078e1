/** Which nodes are short of memory or disk. An alarm on any node blocks the publishers of all. */
import type { Core } from '../core.ts';
import { type EventOf, RESOURCES, type Resource } from '../events.ts';
import type { Timer } from '../timers.ts';
import { Machine, type ResourceOptions } from './machine.ts';

/** RabbitMQ measures at intervals, so an alarm outlasts its backlog. That keeps it from flapping with every message. */
const RECHECK_MS = 1000;

export interface Alarm {
  node: number;
  resource: Resource;
  /** The event that raised it. */
  event: number | undefined;
}

export class Alarms {
  /** The oldest first. */
  raised: readonly Alarm[] = [];
  private readonly machines: Machine[];
  private readonly recheck: Timer;
  /** How far usage can move before any node could cross a limit. Until then, nothing needs measuring. */
  private slack = 0;

  constructor(
    private readonly core: Core,
    options: ResourceOptions,
  ) {
    this.machines = core.cluster.nodes.map(() => new Machine(options, core.release.memoryWatermark));
    this.recheck = core.clock.timer('work', () => this.check());
  }

  machineOf(node: number): Machine {
    return this.machines[node - 1] as Machine;
  }

  /** What the cluster is short of. */
  get shortages(): Resource[] {
    return RESOURCES.filter((resource) => this.raised.some((alarm) => alarm.resource === resource));
  }

  usageChanged(bytes: number): void {
    this.slack -= bytes;
    if (this.slack >= 0) return;
    this.slack = Number.POSITIVE_INFINITY;
    this.core.later(() => this.check({ mayClear: false }));
  }

  /** Raises and clears alarms to match the limits, the backlog and the nodes that are up. */
  check({ mayClear = true } = {}): void {
    const { cluster, log, sessions } = this.core;
    const before = this.raised;
    const { cause } = log;
    this.measure();
    this.slack = Number.POSITIVE_INFINITY;
    for (const node of cluster.nodes) {
      const machine = this.machineOf(node);
      for (const resource of RESOURCES) {
        const room = machine.room(resource);
        const isShort = cluster.isRunning(node) && (room < 0 || machine.exhausted.has(resource));
        const alarm = this.raised.find((other) => other.node === node && other.resource === resource);
        this.slack = Math.min(this.slack, room < 0 ? -room - 1 : room);
        if (isShort && !alarm) this.raise(node, resource, cause);
        else if (alarm && !isShort && mayClear) this.clear(alarm, cause);
        else if (alarm && !isShort) this.recheck.ringWithin(RECHECK_MS);
      }
    }
    if (this.raised === before) return;
    for (const session of sessions) session.alarmsChanged();
    log.cause = cause;
  }

  /** Brings each machine's `backlog` up to date. */
  measure(): void {
    for (const { backlog } of this.machines) Object.assign(backlog, { memory: 0, disk: 0 });
    for (const queue of this.core.queues.values()) {
      const { memory, disk } = queue.usage;
      if (memory + disk === 0) continue;
      for (const node of queue.placement().members) {
        const { backlog } = this.machineOf(node);
        backlog.memory += memory;
        backlog.disk += disk;
      }
    }
  }

  private raise(node: number, resource: Resource, cause: number | null): void {
    const machine = this.machineOf(node);
    const backlogBytes = machine.backlog[resource];
    const allowedBytes = machine.room(resource) + backlogBytes;
    let reason: EventOf<'alarm-raised'>['reason'] = allowedBytes < 0 ? 'limit' : 'backlog';
    if (machine.exhausted.has(resource)) reason = 'fault';
    const body = { type: 'alarm-raised', resource, reason, allowedBytes: Math.max(0, allowedBytes) } as const;
    this.raised = [...this.raised, { node, resource, event: this.core.log.emit?.(body, node, cause) }];
  }

  private clear(alarm: Alarm, cause: number | null): void {
    const { log } = this.core;
    this.raised = this.raised.filter((other) => other !== alarm);
    log.follow(log.emit?.({ type: 'alarm-cleared', resource: alarm.resource }, alarm.node, cause));
  }
}
