/** A subset of `rabbitmqctl`, with its syntax and its output. */

import type { Broker } from '../broker.ts';
import { nodeName } from '../cluster.ts';
import { erlangString } from '../erlang.ts';
import { AmqpError, MustWait } from '../errors.ts';
import { ACTIONS } from './actions.ts';
import { CLIENT_LISTINGS } from './clients.ts';
import { DEFINITIONS } from './definitions.ts';
import {
  badUsage,
  type ControlCommand,
  ControlError,
  type ControlFiles,
  commandWords,
  failure,
  GLOBAL_FLAGS,
  Invocation,
} from './invocation.ts';
import { LIMITS } from './limits.ts';
import { LISTINGS } from './listings.ts';
import { QUORUM_STATUS } from './quorum-status.ts';
import { STATUS } from './status.ts';

export type { ControlFiles };

export interface ControlResult {
  ok: boolean;
  /** Without a final line break. */
  output: string;
}

const COMMANDS = new Map<string, ControlCommand>(
  Object.entries({
    ...STATUS,
    ...LISTINGS,
    ...CLIENT_LISTINGS,
    quorum_status: QUORUM_STATUS,
    ...ACTIONS,
    ...LIMITS,
    ...DEFINITIONS,
  }),
);

function usageOf(name: string): string {
  const { tool = 'rabbitmqctl', usage } = COMMANDS.get(name) as ControlCommand;
  return `${tool} ${name} ${usage}`.trimEnd();
}

/** What is left out on purpose, by the commands that concern it. */
const LEFT_OUT: [RegExp, string][] = [
  [/permissions/, 'permissions'],
  [/user|password/, 'users other than guest'],
  [/^(add|delete|restart)_vhost$/, 'more than one virtual host'],
  [/shovel|federation|parameter/, 'shovels, federation or their parameters'],
  [/^(enable|disable)$/, 'plugins, such as the one with the HTTP API'],
  [/partition/, 'network partitions'],
];

function unknownCommand(name: string): ControlError {
  const [, subject] = LEFT_OUT.find(([pattern]) => pattern.test(name)) ?? [];
  if (subject) return failure(`Warren's broker does not model ${subject}, so it has no command '${name}'.`);
  return failure(`Warren's broker does not model the command '${name}'. It has: ${[...COMMANDS.keys()].join(', ')}.`);
}

/** Without `-n`, any running node will do. */
function targetNode({ core: { cluster }, flags }: Invocation): number {
  const asked = flags.get('node');
  const node = cluster.running.find((candidate) => asked === undefined || asked === nodeName(candidate));
  if (node === undefined)
    throw new ControlError(`Error: unable to perform an operation on node '${asked ?? nodeName(1)}'.`);
  return node;
}

function checkFlags(call: Invocation, command: ControlCommand): void {
  const { flags } = call;
  const unknown = [...flags.keys()].find((flag) => !GLOBAL_FLAGS.includes(flag) && !command.flags?.includes(flag));
  if (unknown) throw badUsage(`Warren's broker does not model the option --${unknown} for this command.`);
  if (!['json', 'table'].includes(flags.get('formatter') ?? 'table')) throw badUsage('--formatter is json or table.');
  call.requireVhost(flags.get('vhost') ?? call.vhost);
}

function execute(call: Invocation, line: string): void {
  call.parse(commandWords(line));
  const name = call.args.shift() ?? 'help';
  if (name === 'help' || call.flags.has('help')) {
    call.lines.push(...[...COMMANDS.keys()].map(usageOf));
    return;
  }
  const command = COMMANDS.get(name);
  if (!command) throw unknownCommand(name);
  checkFlags(call, command);
  const [fewest, most] = command.arity;
  if (call.args.length < fewest) throw badUsage(`not enough arguments.\nUsage: ${usageOf(name)}`);
  if (call.args.length > most) throw badUsage(`too many arguments.\nUsage: ${usageOf(name)}`);
  call.core.log.begin('operator', targetNode(call));
  call.core.waitedMs = 0;
  command.run(call);
}

function describeRefusal({ message, detail }: AmqpError): string {
  return `{:amqp_error, :${message.split(' ')[0]?.toLowerCase()}, ~c${erlangString(detail ?? '')}, :none}`;
}

function explain(error: unknown): string {
  if (error instanceof ControlError) return error.message;
  if (error instanceof AmqpError) return failure(describeRefusal(error)).message;
  if (error instanceof MustWait) return failure('timeout: a node that this needs is down or busy').message;
  throw error;
}

/** Runs one line, with or without its first word. Where the real command would hang and time out, this fails at once. */
export function rabbitmqctl(broker: Broker, line: string, files?: ControlFiles): ControlResult {
  let result: ControlResult | undefined;
  broker.core.enter(() => {
    const call = new Invocation(broker.core, files);
    try {
      execute(call, line);
      result = { ok: true, output: call.lines.join('\n') };
    } catch (error) {
      result = { ok: false, output: [...call.lines, explain(error)].join('\n') };
    }
  });
  if (!result) throw new Error('rabbitmqctl was called from inside the broker, where it cannot run.');
  return result;
}
