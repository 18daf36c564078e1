// Plays scenarios against the engine inside this process. Sockets are in memory, and time jumps whenever all is quiet.
import { readFileSync, writeFileSync } from 'node:fs';
import net from 'node:net';
import { Duplex } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { vi } from 'vitest';
import { answer } from '@/lib/hosts/tcp/console.ts';
import { HOST, TcpBroker } from '@/lib/hosts/tcp/server.ts';
import { serveSocket } from '@/lib/hosts/tcp/socket.ts';
import { runAll } from './lib/schedule.mjs';
import { commandsOf } from './lib/spawned-broker.mjs';

/** amqplib takes this many turns of the event loop to get a call onto its socket. */
const QUIET_TURNS = 3;
const FIRST_PORT = 5701;
const FILES = { get: (path) => readFileSync(path, 'utf8'), set: writeFileSync };
const failure = (code) => Object.assign(new Error(`read ${code}`), { code });

let isQuiet = true;
let lastPort = 40_000;

class MemorySocket extends Duplex {
  peer;
  unsent = [];
  remoteAddress = HOST;
  localAddress = HOST;

  constructor(localPort, remotePort, signal) {
    super({ allowHalfOpen: false, signal });
    Object.assign(this, { localPort, remotePort });
  }

  setNoDelay = () => this;
  setTimeout = () => this;

  resetAndDestroy() {
    this.send(() => this.peer.destroy(failure('ECONNRESET')));
    this.destroy();
  }

  _read() {}

  /** What is written in one turn arrives in one piece. */
  _write(chunk, _encoding, done) {
    if (this.unsent.push(Buffer.from(chunk)) === 1)
      this.send(() => this.peer.push(Buffer.concat(this.unsent.splice(0))));
    done();
  }

  _final(done) {
    this.send(() => this.peer.push(null));
    done();
  }

  _destroy(error, done) {
    if (!this.writableFinished) this.send(() => this.peer.push(null));
    done(error);
  }

  send(arrive) {
    isQuiet = false;
    setImmediate(() => {
      isQuiet = false;
      if (this.peer && !this.peer.destroyed) arrive();
    });
  }
}

class MemoryBroker extends TcpBroker {
  async listen() {}

  get isAboutToRing() {
    const { broker, pacer } = this;
    const isNear = (at, now) => (at ?? Number.POSITIVE_INFINITY) - now < 1;
    return pacer.run(
      () =>
        isNear(broker.nextTimerAt('all'), broker.now) || isNear(pacer.realClock.next('all')?.at, pacer.realClock.now),
    );
  }

  connect({ port, signal }, onConnect) {
    const node = Number(port) - FIRST_PORT + 1;
    const client = new MemorySocket(++lastPort, Number(port), signal);
    if (!this.broker.isRunning(node)) return client.destroy(failure('ECONNREFUSED'));
    const server = new MemorySocket(Number(port), lastPort);
    [client.peer, server.peer] = [server, client];
    serveSocket(this.broker, this.pacer, node, server);
    if (onConnect) server.send(onConnect);
    return client;
  }
}

async function untilQuiet() {
  for (let turns = 0; turns < QUIET_TURNS; turns = isQuiet ? turns + 1 : 0) {
    isQuiet = true;
    await nextTurn();
  }
}

/** Leaves `observed` or `error` on each scenario. */
export async function playOnVirtualTime(scenarios, release) {
  let server = null;
  const createBroker = (setup) => ({
    urlOf: (node) => `amqp://${HOST}:${FIRST_PORT + node - 1}`,
    start() {
      server = new MemoryBroker(FIRST_PORT, { release, seed: 1, ...setup });
    },
    ...commandsOf(async (line) => (await answer(server, line, FILES)).split('\n')),
    stop: () => server.close(),
  });
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date', 'performance'] });
  const connect = vi.spyOn(net, 'connect').mockImplementation((...args) => server.connect(...args));
  try {
    let isDone = false;
    const run = runAll(scenarios, createBroker).finally(() => {
      isDone = true;
    });
    while (!isDone) {
      await untilQuiet();
      // The broker waits out less than a millisecond without a timer.
      if (server?.isAboutToRing) vi.advanceTimersByTime(1);
      else vi.advanceTimersToNextTimer();
    }
    await run;
  } finally {
    connect.mockRestore();
    vi.useRealTimers();
  }
}
