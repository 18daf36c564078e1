/** The commands that `warren broker` reads from its standard input. */
import type { Broker } from '../../broker/broker.ts';
import { type ControlFiles, rabbitmqctl } from '../../broker/ctl/index.ts';
import { InputError } from '../node/input-error.ts';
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

const COMMANDS = [...Object.keys(PLAIN_FAULTS), ...Object.keys(NODE_FAULTS), 'advance', 'rabbitmqctl'];

function oneNumber(verb: string, args: string[], min: number, max: number): number {
  const value = args.length === 1 && /^\d+$/.test(args[0] ?? '') ? Number(args[0]) : Number.NaN;
  if (value >= min && value <= max) return value;
  throw new InputError(`${verb} takes one whole number from ${min} to ${max}`);
}

function perform({ broker, pacer }: TcpBroker, verb: string, args: string[]): void {
  if (!COMMANDS.includes(verb)) {
    throw new InputError(`there is no command "${verb}". The commands are ${COMMANDS.join(', ')}.`);
  }
  if (verb === 'advance') pacer.skip(oneNumber(verb, args, 0, MAX_ADVANCE_MS));
  else if (verb in NODE_FAULTS) pacer.run(() => NODE_FAULTS[verb]?.(broker, oneNumber(verb, args, 1, broker.nodes)));
  else if (args.length > 0) throw new InputError(`${verb} takes no arguments`);
  else pacer.run(() => PLAIN_FAULTS[verb]?.(broker));
}

/** The answer to one line. Its last line starts with `ok` or `error`. */
export async function answer(server: TcpBroker, line: string, files: ControlFiles): Promise<string> {
  const [verb = '', ...args] = line.trim().split(/\s+/);
  if (verb === 'rabbitmqctl') {
    const { ok, output } = server.pacer.run(() => rabbitmqctl(server.broker, line, files));
    return `${output}${output && '\n'}${ok ? 'ok' : 'error: rabbitmqctl failed'}`;
  }
  try {
    perform(server, verb, args);
    await server.listen();
    return 'ok';
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return `error: ${error.message}`;
  }
}
