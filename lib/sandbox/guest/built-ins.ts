import assert from 'node:assert';
import events from 'node:events';
import amqplib from 'amqplib';
import callbackApi from 'amqplib/callback_api';
import path from 'path-browserify';
import stream from 'readable-stream';
import { buffer } from './node/buffer.ts';
import { console } from './node/console.ts';
import { fs, fsPromises } from './node/fs.ts';
import { process } from './node/process.ts';
import { timerPromises } from './node/timer-promises.ts';
import { timers } from './node/timers.ts';
import { querystring, url } from './node/url.ts';
import { util } from './node/util.ts';
import { partial } from './unavailable.ts';

function isDeepStrictEqual(actual: unknown, expected: unknown): boolean {
  try {
    assert.deepStrictEqual(actual, expected);
    return true;
  } catch {
    return false;
  }
}

/** The library has `events.once` but not `events.on`. A stream buffers events for `for await` in the same way. */
function on(emitter: InstanceType<typeof events>, name: string): AsyncIterableIterator<unknown[]> {
  const queue = new stream.PassThrough({ objectMode: true });
  const forward = (...args: unknown[]) => queue.write(args);
  const fail = (error: Error) => queue.destroy(error);
  emitter.on(name, forward).on('error', fail);
  queue.once('close', () => emitter.off(name, forward).off('error', fail));
  return queue[Symbol.asyncIterator]();
}

// The bundler renames it, and students see the name when they print an emitter.
Object.defineProperty(events, 'name', { value: 'EventEmitter' });

/** Every module that a student can import by name. */
export const builtIns: Record<string, unknown> = {
  amqplib,
  'amqplib/callback_api': callbackApi,
  assert,
  'assert/strict': assert.strict,
  buffer: partial('buffer', buffer),
  console,
  events: Object.assign(events, { on }),
  fs,
  'fs/promises': fsPromises,
  os: partial('os', { EOL: '\n', hostname: () => 'sandbox', homedir: process.cwd }),
  path: partial('path', path),
  perf_hooks: partial('perf_hooks', { performance }),
  process,
  querystring: partial('querystring', querystring),
  stream,
  'stream/promises': stream.promises,
  timers: { ...timers, promises: timerPromises },
  'timers/promises': timerPromises,
  url: partial('url', url),
  util: partial('util', { ...util, isDeepStrictEqual }),
};
