// Each program runs in the sandbox and under the Node that runs these tests, and must print the same.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { runPrograms } from '../support/sandbox.ts';

function underNode(files) {
  const folder = mkdtempSync(join(tmpdir(), 'warren-node-'));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  const env = { PATH: process.env.PATH };
  const { stdout, status } = spawnSync(process.execPath, [Object.keys(files)[0]], {
    cwd: folder,
    env,
    encoding: 'utf8',
  });
  rmSync(folder, { recursive: true });
  return { stdout, exitCode: status };
}

const PROGRAMS = {
  'formatting of values': `
    class Order { id = 7; lines = [{ sku: 'a', tags: { deep: { deeper: 1 } } }] }
    const loop = { name: 'loop' }; loop.self = loop;
    console.log(new Order(), new Map([['a', { b: 1 }]]), new Set([1, 'two']), loop);
    console.log([undefined, null, -0, 10n, Symbol('s'), () => {}, class A {}, /x/g, new Date(0)], [1, , 3]);
    console.log(Buffer.from('hello'), new Uint8Array(3), Object.create(null), new Promise(() => {}));
    console.log(Array.from({ length: 120 }, (_, index) => index), { text: 'x'.repeat(90), other: "it's" });
    console.log('%s has %d of %i, %j %o%%', 'queue', 1.5, 2.5, { a: 1 }, 'x', 'more');
    console.log(); console.info({ body: Buffer.from('é') }); console.dir({ a: { b: { c: { d: 1 } } } }, { depth: null });`,
  'large buffers, settled promises and web objects': `
    console.log(Buffer.alloc(50, 1), Buffer.alloc(51), { content: Buffer.alloc(70000, 'ab') }, Buffer.alloc(0));
    const refused = Promise.reject(3); refused.catch(() => {});
    console.log(Promise.resolve(4), refused, { reply: Promise.resolve({ queue: 'a' }) }, Object.create(Promise.prototype).then.name);
    console.log(new URL('amqp://u:p@h:1/v?a=1'), new URLSearchParams('a=1&a=2'), new URLSearchParams(), new AbortController());
    console.log(require('events').name); console.dirxml([1]);
    for (const body of [5, undefined, null, { id: 1 }, true]) try { Buffer.from(body); } catch (error) { console.log(error.code, error.message); }
    console.table([{ fields: { a: 1, b: 2, c: 3 }, few: { a: 1 }, name: '队列 🐇' }, { name: 'größe' }]);`,
  'buffers at their edges': `
    const show = (work) => { try { console.log(work()); } catch (error) { console.log(error instanceof RangeError); } };
    const bytes = () => Buffer.from([9, 9, 0, 0, 0, 0, 255, 254, 65, 66, 200, 9]).subarray(2, 11);
    for (const at of [undefined, 0, 1, 2, 5, 7, 8, 9, -1]) {
      for (const kind of ['UInt8', 'UInt16BE', 'UInt32BE', 'BigUInt64BE']) show(() => bytes()['read' + kind](at));
      for (const [kind, values] of [['UInt16BE', [0, 65535, 65536, -1]], ['UInt32BE', [258, 2 ** 32 - 1, 2 ** 32]], ['BigUInt64BE', [7n, 2n ** 32n, -1n]]])
        for (const value of values) show(() => { const all = bytes(); return [all['write' + kind](value, at), all]; });
      for (const end of [undefined, 0, 7, 8, 9, 20, -2]) show(() => [bytes().subarray(at, end), bytes().toString('utf8', at, end)]);
      show(() => { const all = bytes(); return [Buffer.from('abc').copy(all, at), all]; });
      if (at >= 0) show(() => { const all = bytes(); return [all.write('xyz', at), all]; });
    }
    for (const length of [0, 1, 2, 3, 65535, 65536, 65537, 140000]) {
      const text = 'ab\\0{~"\\n'.repeat(20000).slice(0, length);
      console.log(Buffer.from(text).length, Buffer.from(text).toString() === text, Buffer.from(text).at(-1));
    }`,
  hashes: `
    import { createHash, createHmac } from 'node:crypto';
    for (const name of ['md5', 'sha1', 'sha224', 'SHA256', 'sha384', 'sha512'])
      console.log(createHash(name).update('größe').update(Buffer.alloc(200)).digest('hex'), createHmac(name, 'key').update('ff', 'hex').digest('base64'));
    console.log(createHash('sha256').digest());
    try { createHash('md5').update({}); } catch (error) { console.log(error.code); }`,
  'uuid by import': `
    import * as uuid from 'uuid';
    import { v1, v3, v4, v5, v6, v7, validate, version } from 'uuid';
    console.log(Object.keys(uuid), v3('größe', v3.DNS), v5('https://example.org', v5.URL), v5(Buffer.alloc(99), uuid.NIL));
    console.log([v1, v4, v6, v7].map((make) => [version(make()), validate(make()), make() === make()]));
    console.log(v7() < v7(), uuid.stringify(uuid.parse(uuid.MAX)), uuid.v6ToV1(v6({ msecs: 1e12, random: new Uint8Array(16) })));`,
  'packages by a computed name': `for (const name of ['dotenv', 'amqp-connection-manager']) console.log(Object.keys(require(name)).sort());`,
  'amqp-connection-manager by import': `
    import manager, { connect, AmqpConnectionManagerClass } from 'amqp-connection-manager';
    console.log(Object.keys(manager), manager.connect === connect, new AmqpConnectionManagerClass([]).isConnected());`,
  'dotenv by require': {
    'main.js': `
      const dotenv = require('dotenv');
      console.log(process.env.QUEUE, dotenv.config(), process.env.QUEUE, dotenv.parse(Buffer.from('A=1')));
      dotenv.config({ path: require('path').join(__dirname, '.env.local'), override: true });
      console.log(process.env.QUEUE, dotenv.config({ path: 'absent' }).error.code);`,
    '.env': '# Settings\r\nQUEUE=orders\nexport GREETING="a\\\\nb" # two lines',
    '.env.local': 'QUEUE=mine',
  },
  'dotenv/config before another import': {
    'main.mjs': `import 'dotenv/config'; import queue from './queue.mjs'; import dotenv, { config } from 'dotenv'; console.log(queue, dotenv.config === config);`,
    'queue.mjs': 'export default process.env.QUEUE;',
    '.env': 'QUEUE=orders',
  },
  'groups, counts and tables': `
    console.group('outer'); console.log('a\\nb'); console.groupEnd(); console.count(); console.count();
    console.table([{ queue: 'a', ready: 1 }, { queue: 'bb', unacked: 22 }]); console.table(['x', 'y']);`,
  errors: `
    const withoutFrames = (text) => text.replace(/\\n +at .*?( \\{)?$/gm, '$1');
    const { inspect } = require('util');
    class Refused extends Error { constructor() { super('no'); this.name = 'Refused'; this.code = 406; } }
    console.log(withoutFrames(inspect(new Refused())), withoutFrames(inspect(new TypeError('bad'))));
    console.log(new RangeError('far').stack.split('\\n')[0], String(new Error('plain')));`,
  'the order of ticks, microtasks and timers': `
    // On a busy machine, Node could find a timer that was set at the start due along with the first.
    setTimeout((word) => {
      console.log(word);
      setTimeout(() => console.log('later'), 500);
      setImmediate(() => console.log('immediate'));
    }, 1, 'soon');
    Promise.resolve().then(() => { console.log('microtask'); process.nextTick(() => console.log('second tick')); });
    process.nextTick(() => console.log('tick'));
    clearTimeout(setTimeout(() => console.log('never'), 1));
    setInterval(() => console.log('never'), 60000).unref();
    console.log('first');`,
  'timers/promises and abort signals': `
    import { setTimeout as sleep, setInterval as every } from 'node:timers/promises';
    import { promisify } from 'util';
    console.log(await sleep(5, 'slept'), await promisify(setTimeout)(5, 'too'));
    let count = 0;
    for await (const _ of every(2)) if (++count === 3) break;
    const controller = new AbortController();
    setTimeout(() => controller.abort(), 1);
    await sleep(60000, null, { signal: controller.signal }).catch((error) => console.log(count, error.name));`,
  buffers: `
    const text = Buffer.from('größe 队列 🐇');
    console.log(text.length, text.toString(), text.toString('hex'), text.toString('base64'), text.toString('base64url'));
    console.log(Buffer.from('_-8', 'base64url'), Buffer.byteLength('é'), text.subarray(0, 2).toString(), text.slice(-4).toString());
    const packed = Buffer.concat([Buffer.alloc(4), Buffer.from([1, 2])]); packed.writeUInt32BE(258); packed.write('a', 5);
    console.log(packed, JSON.stringify(Buffer.from('a')), Buffer.isBuffer(packed.subarray(1)), \`\${Buffer.from('abc')}\`, Buffer.from('abc').toString('utf8', 1, 9));
    try { Buffer.from({ id: 1 }); } catch (error) { console.log(error.name); }`,
  'events, assert, path and util': `
    import EventEmitter, { once, on } from 'events';
    import assert, { strict } from 'node:assert';
    import * as path from 'node:path';
    import util from 'node:util';
    const emitter = new EventEmitter();
    setTimeout(() => emitter.emit('ready', 1, 2), 1);
    console.log(await once(emitter, 'ready'));
    setTimeout(() => { emitter.emit('n', 1); emitter.emit('n', 2); }, 1);
    for await (const [n] of on(emitter, 'n')) { console.log(n); if (n === 2) break; }
    assert.deepStrictEqual({ a: [1] }, { a: [1] });
    try { strict.equal(1, '1'); } catch (error) { console.log(error.name, error.code, error.actual); }
    try { assert(false, 'told'); } catch (error) { console.log(error.message); }
    try { assert.ok(0); } catch (error) { console.log(error.code); }
    console.log(path.join('a', '../b', 'c.js'), path.extname('c.js'), util.format('%s!', 1), util.isDeepStrictEqual([1], [1]));`,
  'URL, text, clones and ids': `
    const url = new URL('amqp://user:secret@localhost:5672/%2F?heartbeat=5');
    console.log(url.hostname, url.port, url.username, url.pathname, url.searchParams.get('heartbeat'), String(url));
    console.log(new TextEncoder().encode('é'), new TextDecoder().decode(new Uint8Array([195, 169])));
    const original = { at: new Date(5), seen: new Map([[1, [2]]]) };
    console.log(structuredClone(original), structuredClone(original).seen === original.seen, btoa('a'));
    const ids = [crypto.randomUUID(), require('node:crypto').randomUUID()];
    console.log(ids.map((id) => /^[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}$/.test(id)), ids[0] === ids[1]);`,
  'locale formats': `
    const at = new Date(1767603784000), utc = { timeZone: 'UTC' };
    console.log((1234567.891).toLocaleString('en-US'), (12.5).toLocaleString('en-US', { style: 'currency', currency: 'USD' }));
    console.log(at.toLocaleTimeString('en-GB', utc), at.toLocaleDateString('en-US', { ...utc, weekday: 'long', month: 'short', day: 'numeric' }));
    console.log(new Intl.NumberFormat('de').format(1234.5), Intl.DateTimeFormat('en-GB', utc).format(at));
    console.log(['b', 'C', 'a'].sort((a, b) => a.localeCompare(b, 'en')));
    try { (1).toLocaleString('not a locale'); } catch (error) { console.log(error.name, error.stack.includes('locale.ts')); }`,
  'the everyday parts of process': `
    process.stdout.write('a'); process.stdout.write(Buffer.from('b\\n'));
    console.log(process.argv.slice(2), process.env.MISSING, typeof process.pid, typeof process.hrtime.bigint(), require.main === module);
    process.on('SIGINT', () => {}); process.on('exit', (code) => console.log('exit', code));
    process.exitCode = 3;`,
  'process.exit ends it at once': `
    setTimeout(() => console.log('never'), 1);
    try { process.exit(4); } finally { console.log('never'); }`,
  'a throw in a timer': `setTimeout(() => { throw new Error('late'); }, 1); setTimeout(() => console.log('never'), 50); console.log('a');`,
  'a floating rejection': `(async () => { throw new Error('floating'); })(); setTimeout(() => console.log('never'), 50); console.log('a');`,
  'a rejection that is handled in time': `const failed = Promise.reject(new Error('x')); await null; await failed.catch(() => console.log('handled'));`,
  'handlers of last resort': `
    process.on('uncaughtException', (error) => console.log('caught', error.message));
    process.on('unhandledRejection', (error) => console.log('rejected', error.message));
    Promise.reject(new Error('one')); setTimeout(() => { throw new Error('two'); }, 1); setTimeout(() => console.log('alive'), 50);`,
  'an await that nothing settles': `console.log('waiting'); await new Promise(() => {});`,
  'sloppy CommonJS with a shebang': `#!/usr/bin/env node\nfor (i = 0; i < 2; i++) console.log(i); return;`,
  'a busy wait': `const end = Date.now() + 50; setTimeout(() => console.log('timer'), 1); while (Date.now() < end); console.log('waited');`,
  'files beside a CommonJS program': {
    'main.js': `
      const fs = require('fs');
      const { double } = require('./lib/maths');
      console.log(double(require('./orders.json').length), fs.readFileSync('orders.json', 'utf8'), fs.existsSync('nope'));
      console.log(fs.readFileSync(require('path').join(__dirname, 'orders.json')), fs.readdirSync('lib'));
      fs.readFile('nope', (error) => console.log(error.code, error.message));`,
    'lib/maths.js': `exports.double = (n) => n * require('../two.cjs');`,
    'two.cjs': 'module.exports = 2;',
    'orders.json': '[1, 2]',
  },
  'files beside an ES module': {
    'main.mjs': `
      import { readFile } from 'node:fs/promises';
      import { createRequire } from 'node:module';
      import { fileURLToPath } from 'node:url';
      import orders from './orders.json' with { type: 'json' };
      import greet, { count } from './greet.mjs';
      import old, { name } from './old.cjs';
      const require = createRequire(import.meta.url);
      const __filename = fileURLToPath(import.meta.url);
      console.log(orders, greet(), count, old, name, require('./old.cjs') === old, __filename.endsWith('/main.mjs'));
      console.log(await readFile(new URL('./orders.json', import.meta.url), 'utf8'), (await import('./greet.mjs')).count);`,
    'greet.mjs': `export const count = await Promise.resolve(3); export default () => 'hello';`,
    'old.cjs': `exports.name = 'old';`,
    'orders.json': '[1, 2]',
  },
};

test.each(Object.entries(PROGRAMS))('%s', async (_name, program) => {
  const files = typeof program === 'string' ? { 'main.js': program } : program;
  const expected = underNode(files);
  const { stdout, program: run } = await runPrograms(files);
  expect(expected.stdout + expected.exitCode).not.toMatch(/^[01]$/);
  expect({ stdout, exitCode: run.exitCode }, run.error?.message).toEqual(expected);
});
