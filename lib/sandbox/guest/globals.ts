// Imported first: the libraries look for these globals as they load.
import './atomics.ts';
import { AbortController, AbortSignal } from './node/abort.ts';
import { buffer } from './node/buffer.ts';
import { console } from './node/console.ts';
import { crypto, random } from './node/crypto.ts';
import { elapsedMs, process } from './node/process.ts';
import { structuredClone } from './node/structured-clone.ts';
import { TextDecoder, TextEncoder } from './node/text.ts';
import { timers } from './node/timers.ts';
import { url } from './node/url.ts';
import { partial, unavailable } from './unavailable.ts';

Object.assign(globalThis, timers, {
  global: globalThis,
  process,
  console,
  Buffer: buffer.Buffer,
  URL: url.URL,
  URLSearchParams: url.URLSearchParams,
  TextEncoder,
  TextDecoder,
  AbortController,
  AbortSignal,
  structuredClone,
  crypto: partial('crypto', { randomUUID: crypto.randomUUID, getRandomValues: crypto.getRandomValues }),
  performance: { now: elapsedMs },
  fetch: unavailable('fetch', 'It has no network, only the broker.'),
});

Math.random = random;
Reflect.deleteProperty(globalThis, 'Atomics');
