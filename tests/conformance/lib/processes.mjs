// Ports and processes, for the modules that start brokers.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

export const HOST = '127.0.0.1';
export const PATIENCE_MS = 180_000; // for a start, a stop or a command

async function tryListening(port) {
  const server = createServer().listen(port, HOST);
  try {
    await once(server, 'listening');
    return server.address().port;
  } catch {
    return undefined;
  } finally {
    await new Promise((resolve) => server.close(resolve));
  }
}

/** The first of `count` free ports in a row. */
export async function freePorts(count) {
  for (;;) {
    const first = await tryListening(0);
    if (!first) throw new Error(`cannot listen on ${HOST}`);
    const others = Array.from({ length: count - 1 }, (_, index) => tryListening(first + index + 1));
    if ((await Promise.all(others)).every(Boolean)) return first;
  }
}

export async function accepts(port, host = HOST) {
  const socket = connect({ host, port, signal: AbortSignal.timeout(2000) });
  const accepted = await once(socket, 'connect').then(
    () => true,
    () => false,
  );
  socket.on('error', () => {}).destroy();
  return accepted;
}

export async function waitFor(check, what, limitMs = PATIENCE_MS) {
  const deadline = Date.now() + limitMs;
  while (!(await check())) {
    if (Date.now() > deadline) throw new Error(`waited ${limitMs / 1000} s for ${what}`);
    await sleep(20);
  }
}

/** Turns signals into an exit, so that the exit hooks end the brokers that were started. */
export function exitOnSignals() {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));
}
