// The process in which Python runs on a server. It has the interpreter and one program at a time, and never a lab, a
// story or a broker. docs/reference/sandbox.md says what keeps it in.
import { readSync, writeSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import { Script } from 'node:vm';
import { type Deed, Pass, type Past } from '../../sandbox/python/pass.ts';
import { loadHandedOver } from '../worker/handed-over.ts';
import { framed, jsonFrame, LENGTH_BYTES, type Order, type Reply, type Supplies } from './protocol.ts';

/** A program that does not wait is asked about this often, so that its limits hold. */
const MOST_DEEDS = 50;
const MOST_CHARACTERS = 256 * 1024;
/** The grader's watchdog comes long before this, unless the grader is gone. */
const ABANDONED_AFTER_MS = 120_000;

const { exit, cpuUsage } = process;

function readBytes(count: number): Buffer {
  const bytes = Buffer.allocUnsafe(count);
  for (let at = 0; at < count; ) at += readSync(0, bytes, at, count - at, null) || exit(0);
  return bytes;
}

const readFrame = () => readBytes(readBytes(LENGTH_BYTES).readUInt32LE());
const readOrder = (): Order => JSON.parse(String(readFrame()));

function write(frame: Uint8Array): void {
  for (let at = 0; at < frame.length; ) at += writeSync(1, frame, at);
}

/** Pyodide then takes this for a browser's worker, and so never loads Node's modules. */
function hideNode(): void {
  process.env.TZ = 'UTC';
  for (const name of ['process', 'WebSocket', 'EventSource']) Reflect.deleteProperty(globalThis, name);
  Object.assign(globalThis, { self: globalThis, WorkerGlobalScope: Object, location: 'about:blank' });
  // Standard output is the line to the grader.
  console.log = console.info = console.debug = console.error;
}

async function start() {
  const { files, image }: Supplies = deserialize(readFrame());
  hideNode();
  const interpreter = await loadHandedOver(
    Object.fromEntries(
      Object.entries(files).map(([name, bytes]) => [
        name,
        name.endsWith('.mjs') ? `data:text/javascript;base64,${Buffer.from(bytes).toString('base64')}` : bytes,
      ]),
    ),
    image,
  );
  write(framed(image ? new Uint8Array() : serialize(interpreter.image)));
  return interpreter;
}

const interpreter = await start();
const cpuAtStart = cpuUsage();

/** Returns the order that comes after it. */
function makePass(past: Past): Order {
  const deeds: Deed[] = [];
  let characters = 0;
  let order: Order = { kind: 'go-on' };
  const reply = (isBusy: boolean): Order => {
    const { user, system } = cpuUsage(cpuAtStart);
    const cpuMs = (user + system) / 1000;
    write(jsonFrame({ deeds: deeds.splice(0), isBusy, cpuMs, hasGrown: interpreter.hasGrown } satisfies Reply));
    characters = 0;
    return readOrder();
  };
  const isLeft = () => order.kind === 'run' || order.kind === 'leave';
  const pass = new Pass(past, {
    act(deed) {
      deeds.push(deed);
      if (deed[0] === 'send' || deed[0] === 'write') characters += deed[2].length;
      if (deeds.length >= MOST_DEEDS || characters > MOST_CHARACTERS) order = reply(true);
      return !isLeft();
    },
    listen() {
      order = reply(false);
      if (order.kind === 'hear') past.heard.push(order.heard);
      return !isLeft();
    },
  });
  withTimeLimit(() => pass.runOn(interpreter));
  return isLeft() ? order : reply(false);
}

/** Only a script can be interrupted from inside its own process. */
const limited = new Script('limitedWork()');

function withTimeLimit(limitedWork: () => void): void {
  Object.assign(globalThis, { limitedWork });
  limited.runInThisContext({ timeout: ABANDONED_AFTER_MS, displayErrors: false });
}

for (let order = readOrder(); ; ) order = order.kind === 'run' ? makePass(order.past) : readOrder();
