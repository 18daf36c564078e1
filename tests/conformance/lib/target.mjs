// The broker under test: `{ url, start(), restart(), stop() }`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 90_000; // for a start or a restart

/** A broker that is already running, and optionally a shell command that restarts it. */
export function existingBroker(url, restartCommand) {
  const { hostname, port } = new URL(url);
  const address = { host: hostname, port: Number(port || 5672) };
  return {
    url,
    async start() {
      if (!(await accepts(address))) throw new Error(`nothing listens on ${address.host}:${address.port}`);
    },
    async restart() {
      // Its output goes to stderr, so that the summary stays the last line of stdout.
      const child = spawn(restartCommand, { shell: true, stdio: ['ignore', 2, 2], timeout: PATIENCE_MS });
      const [status, signal] = await once(child, 'exit');
      if (status !== 0) throw new Error(`the restart command ended with ${status ?? signal}`);
      await waitFor(() => accepts(address), 'the port to accept connections');
    },
    async stop() {},
  };
}

/** A broker that the runner starts in its own process group and restarts through stdin. */
export function spawnedBroker(command) {
  const address = { host: '127.0.0.1' };
  let child;
  let ended; // how the child ended, once it has
  let acknowledged = false;

  function signalGroup(signal) {
    try {
      process.kill(-child.pid, signal);
    } catch {
      // The group is already gone.
    }
  }
  const killGroup = () => signalGroup('SIGKILL');
  const whileAlive = (check) => () => {
    if (ended) throw new Error(`the spawned command ended with ${ended}`);
    return check();
  };
  const waitForPort = () =>
    waitFor(
      whileAlive(() => accepts(address)),
      'the port to accept connections',
    );

  return {
    get url() {
      return `amqp://${address.host}:${address.port}`;
    },
    async start() {
      address.port = await freePort();
      const line = command.replaceAll('{port}', address.port);
      child = spawn(line, { shell: true, detached: true, stdio: ['pipe', 'pipe', 'inherit'] });
      process.on('exit', killGroup);
      child.on('error', (error) => (ended = error.message));
      child.on('exit', (status, signal) => (ended = signal ?? `status ${status}`));
      child.stdin.on('error', () => {}); // a dead child is reported through `ended`
      createInterface({ input: child.stdout }).on('line', (text) => (acknowledged ||= text.startsWith('ok')));
      await waitForPort();
    },
    async restart() {
      acknowledged = false;
      child.stdin.write('restart\n');
      await waitFor(
        whileAlive(() => acknowledged),
        'a line starting with "ok"',
      );
      await waitForPort();
    },
    async stop() {
      if (!child) return;
      signalGroup('SIGTERM');
      await waitFor(() => ended, 'the command to end', 2000).catch(() => {});
      killGroup();
      process.off('exit', killGroup);
    },
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function accepts(address) {
  const socket = connect({ ...address, signal: AbortSignal.timeout(2000) });
  const accepted = await once(socket, 'connect').then(
    () => true,
    () => false,
  );
  socket.on('error', () => {}).destroy();
  return accepted;
}

async function waitFor(check, what, limit = PATIENCE_MS) {
  const deadline = Date.now() + limit;
  while (!(await check())) {
    if (Date.now() > deadline) throw new Error(`waited ${limit / 1000} s for ${what}`);
    await sleep(50);
  }
}
