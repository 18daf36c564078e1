import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import type { StudentProgram } from '../../grader/story/steps.ts';
import { installed } from '../../hosts/node/installation.ts';
import { packagesUsedBy } from '../../sandbox/packages.ts';
import { FIRST_PORT } from '../../sandbox/program.ts';
import { findFile } from '../../sandbox/resolve.ts';
import type { Witness } from './outcome.ts';
import type { Directions, Player } from './player.ts';
import type { Script } from './rehearsal.ts';

/** Runs before the program, whose own source is left as it is. It waits for its cue, and sends sockets to the relay. */
const PRELUDE = `
import { once } from 'node:events';
import net from 'node:net';
import 'amqplib';

let directions;
process.on('message', (message) => (directions = message));
process.on('disconnect', () => process.exit(1));
process.send('ready');
const [{ nowMs }] = await once(process, 'message');
process.channel.unref();

const [RealDate, shiftMs] = [Date, nowMs - Date.now()];
const now = () => RealDate.now() + shiftMs;
globalThis.Date = new Proxy(RealDate, {
  construct: (_, args, kind) => Reflect.construct(RealDate, args.length > 0 ? args : [now()], kind),
  get: (_, key) => (key === 'now' ? now : RealDate[key]),
});

const { connect } = net;
net.connect = ({ port }, onConnect) => {
  const ticket = directions.tickets[port];
  const socket = ticket ? connect(directions.relayPort, '127.0.0.1', onConnect) : new net.Socket();
  const refusal = Object.assign(new Error('connect ECONNREFUSED 127.0.0.1:' + port), { code: 'ECONNREFUSED' });
  if (ticket) socket.write(ticket);
  else setImmediate(() => socket.destroy(refusal));
  return socket;
};
`;

/** Lays out a program's folder, with the packages that the sandbox was built from. Returns its path. */
function folderWith(parent: string, files: Record<string, string>): string {
  const dir = mkdtempSync(join(parent, 'program-'));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), text);
  }
  mkdirSync(join(dir, 'node_modules'));
  const { resolve } = createRequire(installed('package.json'));
  for (const name of ['amqplib', ...packagesUsedBy(files)]) {
    // Not every package lets its manifest be resolved, so its folder is looked for.
    const folder = resolve
      .paths(name)
      ?.map((parent) => join(parent, name))
      .find(existsSync);
    if (folder) symlinkSync(folder, join(dir, 'node_modules', name), 'junction');
  }
  return dir;
}

/** Node 20 cannot read TypeScript. */
function runnable(entry: string): string {
  if (!/\.[cm]?ts$/.test(entry)) return entry;
  const outfile = `${entry}.mjs`;
  const banner = { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" };
  buildSync({
    entryPoints: [entry],
    outfile,
    banner,
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
  });
  return outfile;
}

/** An example or a solution, in a Node process of its own. */
export class NodePlayer implements Player {
  readonly ready: Promise<unknown>;
  private stderr = '';
  private readonly child: ChildProcess;
  private readonly closed: Promise<unknown>;

  constructor({ entry, files, args, env, node }: StudentProgram, script: Script, scratchDir: string) {
    const dir = folderWith(scratchDir, { ...script.files, ...files, '.prelude.mjs': PRELUDE });
    const urls = Array.from({ length: script.nodes }, (_, index) => `amqp://localhost:${FIRST_PORT + index}`);
    const main = runnable(join(dir, findFile(script.files, entry) ?? entry));
    const variables: object = { AMQP_URL: urls[node - 1], AMQP_URLS: urls.join(), TZ: 'UTC', ...env };
    this.child = spawn(process.execPath, ['--import', pathToFileURL(join(dir, '.prelude.mjs')).href, main, ...args], {
      cwd: dir,
      env: variables as NodeJS.ProcessEnv,
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    });
    this.child.stderr?.setEncoding('utf8').on('data', (text) => {
      this.stderr += text;
    });
    this.closed = once(this.child, 'close');
    this.ready = Promise.race([once(this.child, 'message'), this.closed]);
  }

  get complaint(): string {
    return /^\w*Error\b.*/m.exec(this.stderr)?.[0] ?? '';
  }

  start(witness: Witness, directions: Directions, nowMs: number): void {
    this.child.stdout?.setEncoding('utf8').on('data', (text) => {
      witness.stdout += text;
    });
    this.child.on('close', (code) => {
      witness.exitCode = code ?? undefined;
    });
    this.redirect({ ...directions, nowMs });
  }

  redirect(directions: Directions & { nowMs?: number }): void {
    // It may have ended by now, and then needs no directions.
    this.child.send(directions, () => {});
  }

  stop(): Promise<unknown> {
    this.child.kill('SIGKILL');
    return this.closed;
  }
}
