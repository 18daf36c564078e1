import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { joinInstances } from '../authoring/studio/instances.ts';
import { restoreLabs } from '../authoring/studio/labs/write-folder.ts';
import { noteListening } from '../classroom/accounts/address.ts';
import { startHeartbeat } from '../classroom/attempts/heartbeat.ts';
import { missingCourses } from '../classroom/classes/missing-courses.ts';
import { upgradeAuthors } from '../classroom/courses/authors.ts';
import { administratorLink } from '../classroom/enrolment/invitations.ts';
import { upgradeClasses } from '../classroom/gradebook/upgrade.ts';
import { gradingQueue } from '../classroom/jobs/grader.ts';
import { removeUnusedImagesDaily } from '../classroom/jobs/unused-images.ts';
import { startSync } from '../classroom/lti/sync/loop.ts';
import { courseDirsIn, ownCourses } from '../content/catalog.ts';
import { database, databaseName } from '../db/database.ts';
import { explainFailure } from '../hosts/node/failures.ts';
import { log, logLibrariesSafely } from '../hosts/node/log.ts';
import { findPika } from '../hosts/node/pika.ts';
import { checkSettings, ownContentDirs, publicOrigin } from '../hosts/node/settings.ts';
import { Refusal } from '../words/refusal.ts';
import { type Command, parseOptions, wholeNumber } from './command.ts';
import { audienceNotices } from './start/audience-notices.ts';
import { close, listen, logsEveryRequest, prepareSite, serving } from './start/http.ts';

const help = `Usage: warren start [--port N] [--host H] [--demo]

Brings the database up to date and serves the courses, until interrupted.

  --port N   the port to listen on (the setting PORT, or else 3000); 0 takes any free one
  --host H   the address to listen on (127.0.0.1); 0.0.0.0 lets other machines in
  --demo     serve a sample class from a throwaway database, leaving the real one untouched

Settings: WARREN_URL (public address), WARREN_DATA (database and caches), DATABASE_URL (PostgreSQL),
WARREN_CONTENT (more courses), WARREN_LOG (errors or requests).`;

/** All are under the 10 seconds after which Docker kills a process. */
const FINISH_GRADING_MS = 5000;
const FINISH_REQUESTS_MS = 7000;
const QUIT_ANYWAY_MS = 9000;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM'];

function optionsFrom(args: string[]) {
  const { values, positionals } = parseOptions(args, {
    port: { type: 'string' },
    host: { type: 'string' },
    demo: { type: 'boolean' },
  });
  if (positionals.length > 0) throw new Refusal(`takes no argument such as "${positionals[0]}". Try --port.`);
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

async function announce(address: string, demo?: boolean): Promise<void> {
  const origin = publicOrigin() ?? address;
  const invitation = demo ? undefined : await administratorLink();
  console.log(`Warren is ready at ${origin === address ? address : `${origin}, through ${address}`}`);
  if (demo) console.log(`Open ${origin}/demo to enter the sample class. Press Ctrl+C to stop, which deletes it.`);
  else console.log(`Its data is in ${databaseName()}. Press Ctrl+C to stop.`);
  if (!invitation) return;
  console.log(
    `\nTo teach here, open this link. It works once, and makes you the administrator:\n  ${origin}${invitation}`,
  );
}

/** Resolves, once the site is up, to the function that takes it down. */
async function serve(args: string[]): Promise<() => Promise<void>> {
  const { host, port: wantedPort, demo } = optionsFrom(args);
  // Only the flag makes a demo. A stray setting must not open the real database to everyone.
  process.env.WARREN_DEMO = '';
  if (demo) switchToThrowawayDatabase();
  checkSettings();
  const logsAll = logsEveryRequest();
  const empty = ownContentDirs().find((dir) => courseDirsIn(dir).length === 0);
  if (empty) console.error(`Note: ${empty} holds no course yet. A course is a folder with a course.yaml.`);
  const db = await database();
  for (const missing of await missingCourses()) console.error(`Note: ${missing}`);
  for (const notice of audienceNotices()) console.error(`Note: ${notice}`);
  for (const course of ownCourses()) restoreLabs(course);
  await upgradeAuthors();
  await upgradeClasses();

  const { server, port } = await listen(wantedPort, host);
  const prepared = (demo ? fillDemo() : Promise.resolve()).then(() => prepareSite(host, port));
  // No request is answered before the first beat, which finds out whether keys must be held after an outage.
  const beating = prepared.then(startHeartbeat);
  server.on(
    'request',
    serving(
      beating.then(() => prepared),
      logsAll,
    ),
  );
  const stopHeartbeat = await beating;

  const isLocal = ['127.0.0.1', '0.0.0.0', '::'].includes(host);
  const address = `http://${isLocal ? 'localhost' : host.includes(':') ? `[${host}]` : host}:${port}`;
  await noteListening(host, address);
  const leave = await joinInstances();
  gradingQueue().wake();
  const stopSync = startSync();
  removeUnusedImagesDaily();
  await announce(address, demo);
  logLibrariesSafely();
  void findPika().then((pika) => {
    const notice = 'off' in pika ? pika.off : pika.warning;
    if (notice) console.log(notice);
  });

  return async () => {
    await Promise.all([
      stopHeartbeat(),
      stopSync(FINISH_GRADING_MS),
      gradingQueue().drain(FINISH_GRADING_MS),
      close(server, FINISH_REQUESTS_MS),
    ]);
    await leave();
    await db.$disconnect();
  };
}

async function run(args: string[]): Promise<0> {
  const shutDown = await serve(args).catch((error) => {
    const cause = explainFailure(error);
    if (!cause || error instanceof Refusal) throw error;
    process.stderr.write(`warren start: ${cause} Its data is in ${databaseName()}.\n`);
    // The port may be open by now, and would keep the process alive.
    process.exit(2);
  });
  // The handlers stay, since under npm one Ctrl+C arrives twice.
  const signal = await new Promise((stop) => {
    for (const each of STOP_SIGNALS) process.on(each, stop);
  });
  log('info', 'stopping', { signal });
  setTimeout(() => process.exit(1), QUIT_ANYWAY_MS);
  await shutDown().catch((error) => log('error', 'stopping', { error }));
  // Next and the graders keep handles open.
  process.exit(0);
}

export const command: Command = { help, run };
