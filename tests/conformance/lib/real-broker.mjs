// Real RabbitMQ, behind the interface that spawned-broker.mjs describes.
import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { accepts, HOST, PATIENCE_MS, waitFor } from './processes.mjs';

const RABBIT = fileURLToPath(new URL('../rabbit', import.meta.url));
const VERSIONS = { 4.3: '4.3.0', 4.2: '4.2.5', 3.13: '3.13.7', '3.10': '3.10.8' };

/** A node that is already running, and optionally a shell command that restarts it. */
export function existingBroker(url, restartCommand) {
  const { hostname, port } = new URL(url);
  const listens = () => accepts(Number(port || 5672), hostname);
  return {
    urlOf: () => url,
    async start() {
      if (!(await listens())) throw new Error(`nothing listens at ${url}`);
    },
    async command(line) {
      if (line !== 'restart') throw new Error(`"${line}" needs --real or --spawn`);
      // Its output goes to stderr, so that the summary stays the last line of stdout.
      const child = spawn(restartCommand, { shell: true, stdio: ['ignore', 2, 2], timeout: PATIENCE_MS });
      const [status, signal] = await once(child, 'exit');
      if (status !== 0) throw new Error(`the restart command ended with ${status ?? signal}`);
      await waitFor(listens, 'the port to accept connections');
    },
    async stop() {},
  };
}

/** Throwaway nodes that the `rabbit` script starts, node k on `port + k - 1`. */
export function managedBroker({ port, release, nodes }) {
  const env = { ...process.env, RABBIT_VERSION: VERSIONS[release] };
  const everyNode = Array.from({ length: nodes }, (_, index) => index + 1);
  const stopped = new Set();
  const takeDown = () => execFileSync(RABBIT, ['down', port, nodes], { env });

  const rabbit = (verb, node, args = []) =>
    new Promise((resolve) => {
      execFile(RABBIT, [verb, port + node - 1, ...args], { env }, (error, stdout, stderr) => {
        const text = (stdout + stderr).replace(/\n+$/, '');
        resolve({ ok: !error, lines: text === '' ? [] : text.split('\n') });
      });
    });
  async function insist(verb, node, args) {
    const { ok, lines } = await rabbit(verb, node, args);
    if (!ok) throw new Error(`rabbit ${verb}: ${lines.join('\n')}`);
  }
  async function end(verb, node) {
    await insist(verb, node);
    stopped.add(node);
  }
  async function begin(node) {
    await insist('start', node);
    stopped.delete(node);
  }
  async function cycle(verb) {
    await Promise.all(everyNode.map((node) => end(verb, node)));
    await Promise.all(everyNode.map(begin));
  }
  const liveNode = () => everyNode.find((node) => !stopped.has(node));

  const commands = {
    restart: () => cycle('stop'),
    crash: () => cycle('kill'),
    'stop-node': (node) => end('stop', node),
    'kill-node': (node) => end('kill', node),
    'start-node': begin,
    /** What an operator does about a lost disk: the node is forgotten. */
    async 'lose-disk'(node) {
      await end('down', node);
      await insist('ctl', liveNode(), ['forget_cluster_node', `rabbit${port + node - 1}@localhost`]);
    },
    advance: (ms) => sleep(ms),
  };

  return {
    urlOf: (node) => `amqp://${HOST}:${port + node - 1}`,
    async start() {
      if (await accepts(port)) throw new Error(`port ${port} is in use`);
      process.on('exit', takeDown);
      await insist('up', 1, [nodes]);
    },
    command(line) {
      const [verb, number] = line.split(' ');
      return commands[verb](Number(number));
    },
    ctl: (args) => rabbit('ctl', liveNode(), args),
    async stop() {
      if (!process.listeners('exit').includes(takeDown)) return;
      process.off('exit', takeDown);
      takeDown();
    },
  };
}
