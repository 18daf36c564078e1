/** The commands that move a node's memory watermark and its limit on free disk space, until the node stops. */
import { type Machine, TOTAL_MEMORY_BYTES, type Watermark } from '../alarms/machine.ts';
import { nodeName } from '../cluster.ts';
import type { Resource } from '../events.ts';
import { parseSize, SIZE_RULE } from '../sizes.ts';
import { badUsage, type ControlCommand, type Invocation } from './invocation.ts';

function bytesIn(text: string): number {
  const bytes = parseSize(text);
  if (bytes === undefined) throw badUsage(`Bad argument: ${SIZE_RULE}`);
  return bytes;
}

function fractionIn(text: string): number {
  if (!/^[+-]?\d+(\.\d+)?(e[+-]?\d+)?$/i.test(text)) throw badUsage('Bad argument.');
  return Number(text);
}

/** The value, and whether `keyword` came before it. */
function valueAfter(keyword: string, { args }: Invocation): [string, boolean] {
  const hasKeyword = args[0] === keyword;
  const [value, extra] = args.slice(hasKeyword ? 1 : 0);
  if (value === undefined) throw badUsage('not enough arguments.');
  if (extra !== undefined) throw badUsage('too many arguments.');
  return [value, hasKeyword];
}

function relativeWatermark(text: string): Watermark {
  const relative = fractionIn(text);
  if (relative < 0 || relative > 1)
    throw badUsage('Bad argument: The threshold should be a fraction between 0.0 and 1.0');
  return { relative };
}

const LIMIT_NAMES = { memory: 'memory threshold', disk: 'disk free limit' };

function change(call: Invocation, resource: Resource, to: string, limits: Partial<Machine>): void {
  const { alarms, log } = call.core;
  call.banner(`Setting ${LIMIT_NAMES[resource]} on ${nodeName(log.node)} to ${to} ...`);
  const { memoryLimit, diskFreeLimit } = Object.assign(alarms.machineOf(log.node), limits);
  const bytes = resource === 'memory' ? memoryLimit : diskFreeLimit;
  log.follow(log.emit?.({ type: 'alarm-limit-set', resource, bytes }));
  alarms.check();
}

export const LIMITS: Record<string, ControlCommand> = {
  set_vm_memory_high_watermark: {
    usage: 'FRACTION | absolute SIZE',
    arity: [1, 2],
    run(call) {
      const [value, isAbsolute] = valueAfter('absolute', call);
      const watermark = isAbsolute ? { absolute: bytesIn(value) } : relativeWatermark(value);
      change(call, 'memory', isAbsolute ? `${value} bytes` : value, { watermark });
    },
  },
  set_disk_free_limit: {
    usage: 'SIZE | mem_relative FRACTION',
    arity: [1, 2],
    run(call) {
      const [value, isRelative] = valueAfter('mem_relative', call);
      const diskFreeLimit = isRelative ? Math.round(fractionIn(value) * TOTAL_MEMORY_BYTES) : bytesIn(value);
      if (diskFreeLimit < 0 || !Number.isFinite(diskFreeLimit)) throw badUsage('Bad argument.');
      change(call, 'disk', `${value} ${isRelative ? 'times the total RAM' : 'bytes'}`, { diskFreeLimit });
    },
  },
};
