import { readFileSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { MAX_NODES } from '../broker/broker.ts';
import type { ControlFiles } from '../broker/ctl/index.ts';
import { DEFAULT_RELEASE } from '../broker/release-names.ts';
import { textIn } from '../hosts/node/text-file.ts';
import { answer } from '../hosts/tcp/console.ts';
import { HOST, TcpBroker } from '../hosts/tcp/server.ts';
import { Refusal } from '../words/refusal.ts';
import { type Command, parseOptions, userPath, wholeNumber } from './command.ts';
import { RELEASE_LIST, releaseFrom } from './release-option.ts';

const help = `Usage: warren broker --port N [--nodes 1] [--release ${DEFAULT_RELEASE}]

Serves Warren's broker on ${HOST}, in real time, until it is interrupted. Node k listens on port N+k-1.
Clients log in as guest/guest on the virtual host "/". Nothing is kept after the command ends.

  --port N       the first node's port
  --nodes N      from 1 to ${MAX_NODES}
  --release R    ${RELEASE_LIST}

It reads these commands from standard input, and ends each answer with a line that starts with "ok" or "error":

  restart, crash               stop or kill every node, then start them all
  stop-node K, kill-node K     take one node down, cleanly or not
  start-node K                 bring it back
  lose-disk K                  kill a node and remove it from the cluster; start-node adds an empty one
  drop-connections             reset every client's socket
  lose-confirm                 lose the next publisher confirm on its way
  raise-alarm memory|disk [K]  block publishers; clear-alarm takes the same words
  advance MS                   skip time
  rabbitmqctl ...              try "rabbitmqctl help"`;

const files: ControlFiles = {
  get: (path) => textIn(readFileSync(userPath(path))),
  set: (path, text) => writeFileSync(userPath(path), text),
};

function parse(args: string[]) {
  const { values, positionals } = parseOptions(args, {
    port: { type: 'string' },
    nodes: { type: 'string', default: '1' },
    release: { type: 'string', default: DEFAULT_RELEASE },
  });
  if (positionals.length > 0) throw new Refusal(`unexpected argument "${positionals[0]}"`);
  if (values.port === undefined) throw new Refusal('--port is required, for example --port 5672');
  const nodes = wholeNumber('--nodes', values.nodes, 1, MAX_NODES);
  return { port: wholeNumber('--port', values.port, 1, 65_536 - nodes), nodes, release: releaseFrom(values.release) };
}

async function run(args: string[]): Promise<0> {
  const { port, nodes, release } = parse(args);
  const server = new TcpBroker(port, { nodes, release });
  const interrupted = new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve));
  try {
    await server.listen();
    const ports = nodes > 1 ? ` to ${port + nodes - 1}` : '';
    console.log(`Warren's broker, as RabbitMQ ${release}, is on amqp://${HOST}:${port}${ports}`);
    // The end of the input is no reason to stop: the broker may have been started without any.
    await Promise.race([interrupted, obey(server).then(() => interrupted)]);
    return 0;
  } finally {
    server.close();
    process.stdin.destroy();
  }
}

async function obey(server: TcpBroker): Promise<void> {
  for await (const line of createInterface({ input: process.stdin })) {
    if (line.trim() !== '') console.log(await answer(server, line, files));
  }
}

export const command: Command = { help, run };
