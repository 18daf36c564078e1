/** The commands that `warren broker` reads from its standard input. */

import type { Broker } from '../../broker/broker.ts';
import { type ControlFiles, rabbitmqctl } from '../../broker/ctl/index.ts';
import { isTool } from '../../broker/ctl/invocation.ts';
import { RESOURCES, type Resource } from '../../broker/events.ts';
import { Refusal } from '../../words/refusal.ts';
import type { TcpBroker } from './server.ts';

const MAX_ADVANCE_MS = 10 ** 12;

const NODE_FAULTS: Record<string, (broker: Broker, node: number) => void> = {
  'stop-node': (broker, node) => broker.stopNode(node),
  'kill-node': (broker, node) => broker.killNode(node),
  'start-node': (broker, node) => broker.startNode(node),
  'lose-disk': (broker, node) => broker.loseDisk(node),
};

const PLAIN_FAULTS: Record<string, (broker: Broker) => void> = {
  restart: (broker) => broker.restart(),
  crash: (broker) => broker.crash(),
  'lose-confirm': (broker) => broker.loseNextConfirm(),
  'drop-connections': (broker) => {
    for (const { id } of [...broker.core.sessions]) broker.dropConnection(id);
  },
};

const ALARM_FAULTS: Record<string, 'raiseAlarm' | 'clearAlarm'> = {
  'raise-alarm': 'raiseAlarm',
  'clear-alarm': 'clearAlarm',
};

const COMMANDS = [...Object.keys({ ...PLAIN_FAULTS, ...NODE_FAULTS, ...ALARM_FAULTS }), 'advance', 'rabbitmqctl'];

function oneNumber(verb: string, args: string[], min: number, max: number): number {
  const value = args.length === 1 && /^\d+$/.test(args[0] ?? '') ? Number(args[0]) : Number.NaN;
  if (value >= min && value <= max) return value;
  throw new Refusal(`${verb} takes one whole number from ${min} to ${max}`);
}

function alarmIn(broker: Broker, verb: string, [named, ...node]: string[]): [number, Resource] {
  const resource = RESOURCES.find((known) => known === named);
  if (!resource) throw new Refusal(`${verb} takes "memory" or "disk", and then a node if that is not 1`);
  return [node.length > 0 ? oneNumber(`${verb} ${resource}`, node, 1, broker.nodes) : 1, resource];
}

function perform({ broker, pacer }: TcpBroker, verb: string, args: string[]): void {
  if (!COMMANDS.includes(verb)) {
    throw new Refusal(`there is no command "${verb}". The commands are ${COMMANDS.join(', ')}.`);
  }
  const alarmFault = ALARM_FAULTS[verb];
  if (alarmFault) pacer.run(() => broker[alarmFault](...alarmIn(broker, verb, args)));
  else if (verb === 'advance') pacer.skip(oneNumber(verb, args, 0, MAX_ADVANCE_MS));
  else if (verb in NODE_FAULTS) pacer.run(() => NODE_FAULTS[verb]?.(broker, oneNumber(verb, args, 1, broker.nodes)));
  else if (args.length > 0) throw new Refusal(`${verb} takes no arguments`);
  else pacer.run(() => PLAIN_FAULTS[verb]?.(broker));
}

/** The answer to one line. Its last line starts with `ok` or `error`. */
export async function answer(server: TcpBroker, line: string, files: ControlFiles): Promise<string> {
  const [verb = '', ...args] = line.trim().split(/\s+/);
  if (isTool(verb)) {
    const { ok, output } = server.pacer.run(() => rabbitmqctl(server.broker, line, files));
    return `${output}${output && '\n'}${ok ? 'ok' : `error: ${verb} failed`}`;
  }
  try {
    perform(server, verb, args);
    await server.listen();
    return 'ok';
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return `error: ${error.message}`;
  }
}
