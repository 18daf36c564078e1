/** `status` and `cluster_status`. A line about something that the engine does not have, such as Erlang, is left out. */
import type { Alarm } from '../alarms/alarms.ts';
import { nodeName } from '../cluster.ts';
import { erlangFloat } from '../erlang.ts';
import type { PlainTable } from '../events.ts';
import { badUsage, type ControlCommand, type Invocation } from './invocation.ts';

const UNITS: Record<string, number> = { bytes: 1, kb: 1e3, mb: 1e6, gb: 1e9, kib: 2 ** 10, mib: 2 ** 20, gib: 2 ** 30 };
const ALARM_NAMES = { memory: 'Memory', disk: 'Free disk space' };

const alarmLine = ({ resource, node }: Alarm) => `${ALARM_NAMES[resource]} alarm on node ${nodeName(node)}`;
const alarmEntry = ({ resource, node }: Alarm) => ({ node: nodeName(node), type: 'resource_limit', resource });

function report(call: Invocation, json: PlainTable, sections: Record<string, string[]>): void {
  const texts = Object.entries(sections).map(([title, lines]) => `${title}\n\n${lines.join('\n') || '(none)'}`);
  call.lines.push(...(call.wantsJson ? [JSON.stringify(json)] : texts.join('\n\n').split('\n')));
}

function sizeWriter({ flags }: Invocation): (bytes: number) => string {
  const unit = flags.get('unit') ?? 'gb';
  if (!Object.hasOwn(UNITS, unit.toLowerCase())) {
    throw badUsage(
      `Bad argument: unit '${unit}' is not supported. Please use one of: ${Object.keys(UNITS).join(', ')}`,
    );
  }
  const size = UNITS[unit.toLowerCase()] as number;
  return (bytes) => `${size === 1 ? bytes : erlangFloat(Number((bytes / size).toFixed(4)))} ${unit}`;
}

function status(call: Invocation): void {
  const { alarms, clock, log, queues, release, sessions } = call.core;
  const { node } = log;
  const sized = sizeWriter(call);
  alarms.measure();
  const machine = alarms.machineOf(node);
  const { watermark, memoryLimit, memoryUsed, diskFreeLimit } = machine;
  const diskFree = Math.max(0, machine.diskFree);
  const uptime = Math.floor((clock.now - machine.startedAt) / 1000);
  const own = alarms.raised.filter((alarm) => alarm.node === node);
  const connections = [...sessions].filter((session) => session.isOpen && session.node === node).length;
  const setting =
    'relative' in watermark ? `${erlangFloat(watermark.relative)} of available memory` : sized(watermark.absolute);
  call.banner(`Status of node ${nodeName(node)} ...`);
  const json = {
    uptime,
    is_under_maintenance: false,
    rabbitmq_version: release.version,
    alarms: own.map(alarmEntry),
    memory: { total: { rss: memoryUsed } },
    vm_memory_high_watermark_setting: watermark,
    vm_memory_high_watermark_limit: memoryLimit,
    disk_free_limit: diskFreeLimit,
    disk_free: diskFree,
    totals: { connection_count: connections, queue_count: queues.size, virtual_host_count: 1 },
  };
  report(call, json, {
    Runtime: [
      `Uptime (seconds): ${uptime}`,
      'Is under maintenance?: false',
      `RabbitMQ version: ${release.version}`,
      `Node name: ${nodeName(node)}`,
    ],
    Alarms: own.map(alarmLine),
    Memory: [
      `Total memory used: ${sized(memoryUsed)}`,
      `Memory high watermark setting: ${setting}, computed to: ${sized(memoryLimit)}`,
    ],
    'Free Disk Space': [
      `Low free disk space watermark: ${sized(diskFreeLimit)}`,
      `Free disk space: ${sized(diskFree)}`,
    ],
    Totals: [`Connection count: ${connections}`, `Queue count: ${queues.size}`, 'Virtual host count: 1'],
  });
}

function clusterStatus(call: Invocation): void {
  const { alarms, cluster, log, release } = call.core;
  const [members, running] = [cluster.members.map(nodeName), cluster.running.map(nodeName)];
  const eachRunning = <Value>(value: Value) => Object.fromEntries(running.map((name) => [name, value]));
  call.banner(`Cluster status of node ${nodeName(log.node)} ...`);
  const json = {
    cluster_name: nodeName(1),
    disk_nodes: members,
    running_nodes: running,
    versions: eachRunning({ rabbitmq_name: 'RabbitMQ', rabbitmq_version: release.version }),
    maintenance_status: eachRunning('not under maintenance'),
    alarms: alarms.raised.map(alarmEntry),
    partitions: {},
  };
  report(call, json, {
    Basics: [`Cluster name: ${nodeName(1)}`],
    'Disk Nodes': members,
    'Running Nodes': running,
    Versions: running.map((name) => `${name}: RabbitMQ ${release.version}`),
    'Maintenance status': running.map((name) => `Node: ${name}, status: not under maintenance`),
    Alarms: alarms.raised.map(alarmLine),
    'Network Partitions': [],
  });
}

export const STATUS: Record<string, ControlCommand> = {
  status: { usage: '[--unit UNIT]', arity: [0, 0], flags: ['unit'], run: status },
  cluster_status: { usage: '', arity: [0, 0], run: clusterStatus },
};
