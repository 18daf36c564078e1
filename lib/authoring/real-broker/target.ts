import { splitWords } from '../../broker/ctl/invocation.ts';
import { Refusal } from '../../words/refusal.ts';

export const COMMAND_NAMES = ['restart', 'stop-node', 'kill-node', 'start-node', 'rabbitmqctl'] as const;
export type CommandName = (typeof COMMAND_NAMES)[number];

export interface NodeAddress {
  host: string;
  port: number;
  isTls: boolean;
}

/** A real broker, and what may be done to it. */
export interface Target {
  nodes: NodeAddress[];
  vhost: string;
  username: string;
  password: string;
  /** Each is a program and its arguments, in which `{node}` stands for a node's number. */
  commands: Partial<Record<CommandName, string[]>>;
  /** The longest that one step may take in real time. */
  maxWaitMs: number;
}

const EXAMPLE = 'amqp://guest:guest@localhost:5672/warren-check';

// A message never repeats the address, which may hold a password.
function parseAddress(text: string) {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url?.hostname || !/^amqps?:$/.test(url.protocol)) {
    throw new Refusal(`--broker takes an address such as ${EXAMPLE}`);
  }
  const isTls = url.protocol === 'amqps:';
  try {
    return {
      node: { host: url.hostname.replace(/^\[|\]$/g, ''), port: Number(url.port || (isTls ? 5671 : 5672)), isTls },
      vhost: decodeURIComponent(url.pathname.slice(1)) || '/',
      username: decodeURIComponent(url.username) || 'guest',
      password: decodeURIComponent(url.password) || 'guest',
    };
  } catch {
    throw new Refusal('in the address of --broker, write each % as %25');
  }
}

function parseCommand(name: CommandName, text: string): string[] {
  try {
    const words = splitWords(text);
    if (words.length > 0) return words;
  } catch {
    throw new Refusal(`--${name} has a quotation mark that is not closed`);
  }
  throw new Refusal(`--${name} needs a command`);
}

export function parseTarget(urls: string[], given: Partial<Record<CommandName, string>>, maxWaitMs: number): Target {
  const addresses = urls.map(parseAddress);
  const { vhost, username, password } = addresses[0] ?? parseAddress('');
  if (!vhost.startsWith('warren')) {
    throw new Refusal(
      `the virtual host "${vhost}" is not set aside for checks, which delete queues. Make one whose name starts with "warren", as in ${EXAMPLE}`,
    );
  }
  if (addresses.some((address) => address.vhost !== vhost)) {
    throw new Refusal('each --broker must name the same virtual host, on another node of the cluster');
  }
  const commands: Target['commands'] = {};
  for (const name of COMMAND_NAMES) if (given[name] !== undefined) commands[name] = parseCommand(name, given[name]);
  if ((commands['stop-node'] || commands['kill-node']) && !commands['start-node']) {
    throw new Refusal('a node that is stopped or killed has to come back, so give --start-node too');
  }
  return { nodes: addresses.map(({ node }) => node), vhost, username, password, commands, maxWaitMs };
}
