import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { noteListening } from '../classroom/accounts/address.ts';
import { administratorLink } from '../classroom/accounts/invitations.ts';
import { gradingQueue } from '../classroom/grading/grader.ts';
import { checkHealth } from '../classroom/health.ts';
import { courseDirsIn } from '../content/catalog.ts';
import { InputError } from '../hosts/node/input-error.ts';
import { installed } from '../hosts/node/installation.ts';
import { findPika } from '../hosts/node/pika.ts';
import { checkSettings, dataDir, ownContentDirs, publicOrigin } from '../hosts/node/settings.ts';
import { type Command, parseOptions, wholeNumber } from './command.ts';

const help = `Usage: warren start [--port N] [--host H] [--demo]

Brings the database up to date and serves the courses, until interrupted.

  --port N   the port to listen on (the setting PORT, or else 3000); 0 takes any free one
  --host H   the address to listen on (127.0.0.1); 0.0.0.0 lets other machines in
  --demo     serve a sample class from a throwaway database, leaving the real one untouched

Settings: WARREN_URL (public address), WARREN_DATA (database and caches), WARREN_CONTENT (more courses).`;

const FINISH_REQUESTS_MS = 5000;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM'];

function optionsFrom(args: string[]) {
  const { values, positionals } = parseOptions(args, {
    port: { type: 'string' },
    host: { type: 'string' },
    demo: { type: 'boolean' },
  });
  if (positionals.length > 0) throw new InputError(`takes no argument such as "${positionals[0]}". Try --port.`);
  const [source, port] = values.port === undefined ? ['PORT', process.env.PORT || '3000'] : ['--port', values.port];
  return { port: wholeNumber(source, port, 0, 65_535), host: values.host || '127.0.0.1', demo: values.demo };
}

/** Anyone may enter a demo with one click, so it gets a database of its own, which is deleted at the end. */
function switchToThrowawayDatabase(): void {
  const dir = mkdtempSync(join(tmpdir(), 'warren-demo-'));
  process.on('exit', () => rmSync(dir, { recursive: true, force: true, maxRetries: 3 }));
  Object.assign(process.env, { WARREN_DEMO: '1', WARREN_DATA: dir, DATABASE_URL: '' });
}

/** Must run before the grading queue starts, which would end the sample's back-dated attempts. */
async function fillDemo(): Promise<void> {
  console.log('Grading the sample class…');
  // Without a handler, a signal would end the process and leave the database behind.
  const quit = () => process.exit(0);
  for (const signal of STOP_SIGNALS) process.once(signal, quit);
  await (await import('../classroom/demo/seed.ts')).seedDemo();
  for (const signal of STOP_SIGNALS) process.off(signal, quit);
}

async function listen(server: Server, port: number, host: string): Promise<number> {
  try {
    await once(server.listen(port, host), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') throw new InputError(`port ${port} is in use. Choose another with --port or PORT.`);
    if (code === 'EACCES') throw new InputError(`this user may not listen on port ${port}. Choose one above 1023.`);
    throw new InputError(`cannot listen on "${host}" (${code}). --host takes an address of this machine.`);
  }
}

async function prepareSite(hostname: string, port: number) {
  Object.assign(process.env, { NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1' });
  const { default: next } = await import('next');
  const site = next({ dir: installed(), hostname, port });
  await site.prepare();
  return site.getRequestHandler();
}

async function close(server: Server): Promise<void> {
  const impatient = setTimeout(() => server.closeAllConnections(), FINISH_REQUESTS_MS);
  await new Promise((closed) => server.close(closed));
  clearTimeout(impatient);
}

async function announce(address: string, demo?: boolean): Promise<void> {
  const origin = publicOrigin() ?? address;
  const invitation = demo ? undefined : await administratorLink();
  console.log(`Warren is ready at ${origin === address ? address : `${origin}, through ${address}`}`);
  if (demo) console.log(`Open ${origin}/demo to enter the sample class. Press Ctrl+C to stop, which deletes it.`);
  else console.log(`Its data is in ${dataDir()}. Press Ctrl+C to stop.`);
  if (!invitation) return;
  console.log(
    `\nTo teach here, open this link. It works once, and makes you the administrator:\n  ${origin}${invitation}`,
  );
}

async function run(args: string[]): Promise<0> {
  const { host, port: wantedPort, demo } = optionsFrom(args);
  // Only the flag makes a demo. A stray setting must not open the real database to everyone.
  process.env.WARREN_DEMO = '';
  if (demo) switchToThrowawayDatabase();
  checkSettings();
  const empty = ownContentDirs().find((dir) => courseDirsIn(dir).length === 0);
  if (empty) console.error(`Note: ${empty} holds no course yet. A course is a folder with a course.yaml.`);
  await checkHealth();

  // Longer than a proxy keeps an idle connection, so that none is closed just as it is reused.
  const server = createServer({ keepAliveTimeout: 75_000 });
  const port = await listen(server, wantedPort, host);
  const site = (demo ? fillDemo() : Promise.resolve()).then(() => prepareSite(host, port));
  server.on('request', async (request, response) => (await site)(request, response));
  await site;
  gradingQueue().wake();

  const isLocal = ['127.0.0.1', '0.0.0.0', '::'].includes(host);
  const address = `http://${isLocal ? 'localhost' : host.includes(':') ? `[${host}]` : host}:${port}`;
  await noteListening(host, address);
  await announce(address, demo);
  void findPika().then((pika) => 'off' in pika && console.log(pika.off));

  await Promise.race(STOP_SIGNALS.map((signal) => once(process, signal)));
  gradingQueue().stop();
  await close(server);
  // Next and the graders keep handles open. Unfinished grading is taken up at the next start.
  process.exit(0);
}

export const command: Command = { help, run };
