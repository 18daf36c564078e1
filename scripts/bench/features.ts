// Usage: npm run build && npx tsx scripts/bench/features.ts [PATTERN]. Times each feature whose name matches, on a small
// and a large input: the time taken, the CPU time, and the longest stall of the server's main thread, in milliseconds.
// It times the checkout in the current folder, which may be another one with the same migrations. It needs Linux.
import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { signUp } from '../../lib/classroom/accounts/accounts.ts';
import { median } from '../../lib/classroom/gradebook/statistics.ts';
import { findCourse } from '../../lib/content/catalog.ts';
import { database } from '../../lib/db/database.ts';
import { openSqlite } from '../../lib/db/sqlite.ts';
import { addExam, LAB } from './exam.ts';
import type { Reading } from './instance.ts';
import { type LargeClass, numbered } from './large-class.ts';
import { exportOf } from './large-export.ts';
import { staffJobs } from './staff-jobs.ts';
import { withLargeClasses } from './staff-pages.ts';

const WANTED = new RegExp(process.argv[2] ?? '', 'i');
/** A quick job is repeated, and its medians are given. */
const REPEAT = { atMost: 9, untilCpuMs: 300 };
const COURSE = 'content/rabbitmq';

const SMALL = {
  ...{ roster: 30, questions: 10, characters: 1000, queues: 10, messages: 10, answers: 0, query: 'prefetch' },
  ...{ lesson: 'first-message', checked: 'glossary', lab: 'persistence/labs/orders-survive' },
};
const LARGE: typeof SMALL = {
  ...{ roster: 5000, questions: 500, characters: 190_000, queues: 1000, messages: 2500, answers: 3 },
  ...{ query: 'why does a queue lose a message when the consumer or the broker is down' },
  ...{ lesson: 'quorum-queues', checked: 'quorum-queues', lab: 'capstone/labs/order-system' },
};

type Job = () => Promise<unknown> | unknown;
/** Sets one run up, which is not timed. */
type Row = () => Job | Promise<Job>;

/** A student of the class, who has answered every self-check of the course so many times. Resolves to their cookie. */
async function addStudent({ classId, size }: LargeClass, answers: number): Promise<string> {
  const [db, login] = [await database(), `reader-${size}`];
  const cookie = (await signUp({ login, password: randomUUID() })).getSetCookie()[0]?.split(';')[0] ?? '';
  const { id: userId } = await db.user.findUniqueOrThrow({ where: { username: login } });
  await db.seat.updateMany({ where: { classId, login: 's0' }, data: { userId } });
  const given = (findCourse('rabbitmq')?.lessons ?? []).flatMap(({ quiz }) =>
    (quiz?.value?.questions ?? []).map((question) => ({
      ...{ userId, course: 'rabbitmq', quiz: quiz?.value?.id ?? '', quizVersion: '', question: question.id },
      answer: JSON.stringify(question.type === 'single' ? question.options[0]?.id : '1'),
    })),
  );
  const data = numbered(answers, (n) =>
    given.map((row) => ({ ...row, requestId: randomUUID(), answeredAt: new Date(n) })),
  );
  await db.practiceAnswer.createMany({ data: data.flat() });
  return cookie;
}

function upload(text: string, options: object = {}): FormData {
  const form = new FormData();
  form.set('file', new Blob([text]), 'upload.txt');
  form.set('options', JSON.stringify(options));
  return form;
}

function siteRows(origin: string, made: LargeClass, student: string, input: typeof SMALL): Record<string, Row> {
  const caller =
    (cookie: string) =>
    async (path: string, body?: FormData | object, method = body ? 'POST' : 'GET', statuses = [200]) => {
      const sent = body instanceof FormData ? body : JSON.stringify(body);
      const response = await fetch(origin + path, { method, body: sent, headers: { cookie }, redirect: 'manual' });
      const text = await response.text();
      if (!statuses.includes(response.status)) throw new Error(`${path}: ${response.status} ${text.slice(0, 200)}`);
      return text;
    };
  const [guest, asStudent, asStaff] = [caller(''), caller(student), caller(made.cookie)];
  const get = (call: typeof guest, path: string) => () => () => call(path);
  const [teach, course, staff] = [`/teach/${made.classId}`, '/api/courses/rabbitmq', staffJobs(origin, made)];
  const exam = `assignments/${made.assignmentId}`;
  const unit = `/api/studio/rabbitmq/draft?folder=${input.lesson}`;

  const roster = (domain: string) =>
    `Name,Email,Student id,Section\n${numbered(input.roster, (n) => `Zoë Student${n},z${n}@${domain},${7e6 + n},S${n % 40}`).join('\n')}`;
  const newRoster = async () =>
    `/api/classes/${JSON.parse(await asStaff('/api/classes', { title: 'New', course: 'rabbitmq', timeZone: 'UTC' })).id}/roster`;
  async function importing(path: string, file: string) {
    const { revision } = JSON.parse(await asStaff(`${path}/preview`, upload(file)));
    return async () => {
      if (!JSON.parse(await asStaff(path, upload(file, { revision }))).saved) throw new Error('It was not imported.');
    };
  }
  const quiz = findCourse('rabbitmq')?.lessons.find(({ id }) => id === 'persistence')?.quiz?.value;
  const question = quiz?.questions.find((each) => each.type === 'single');
  const selfCheck = (answer: unknown, statuses: number[]) => () => () =>
    guest(`${course}/quizzes/${quiz?.id}/answers`, { id: 'a', question: question?.id, answer }, 'POST', statuses);
  const gift = () => numbered(input.questions, (n) => `::Q${n}:: Is ${randomUUID()} durable? {=Yes ~No}`).join('\n\n');
  let saves = 0;

  return {
    'page: home': get(asStudent, '/'),
    'page: course': get(asStudent, '/courses/rabbitmq'),
    'page: lesson': get(asStudent, `/courses/rabbitmq/${input.lesson}`),
    'page: lesson, as a guest': get(guest, `/courses/rabbitmq/${input.lesson}`),
    'page: drills': get(asStudent, '/drills'),
    'page: playground': get(asStudent, '/playground'),
    "page: a student's class": get(asStudent, `/classes/${made.classId}`),
    'page: classes': get(asStaff, '/classes'),
    'page: roster': get(asStaff, `${teach}/roster`),
    'page: plan': get(asStaff, `${teach}/plan`),
    'page: assignment': get(asStaff, `${teach}/${exam}`),
    'page: gradebook': () => staff['Open the gradebook'],
    'page: progress': get(asStaff, `${teach}/progress`),
    'page: marking': () => staff.Marking,
    'page: analysis': () => staff.Analysis,
    'page: studio outline': get(asStaff, '/studio/rabbitmq'),
    'page: studio editor': get(asStaff, `/studio/rabbitmq/${input.lesson}`),
    'route: search': get(guest, `/api/search?q=${input.query}`),
    'route: self-check':
      input === SMALL
        ? selfCheck(question?.options[0]?.id, [200])
        : selfCheck(Object.fromEntries(numbered(115_000, (n) => [`k${n}`, 'a'])), [400, 413]),
    'route: draft save': () => () => {
      const files = { 'checkout.js': `${saves}`.padEnd(input.characters, '// A line.\n') };
      const save = { files, base: saves ? `a.${saves}` : null, revision: `a.${++saves}` };
      return asStudent(`${course}/labs/orders-survive/drafts/javascript`, save, 'PUT');
    },
    async 'route: roster preview'() {
      const path = await newRoster();
      return () => asStaff(`${path}/preview`, upload(roster('a.example')));
    },
    'route: roster import': async () => importing(await newRoster(), roster('a.example')),
    async 'route: roster import, all changed'() {
      const path = await newRoster();
      await (await importing(path, roster('a.example')))();
      return importing(path, roster('b.example'));
    },
    'route: question import': () => () => asStaff('/api/bank/import', upload(gift(), { save: true })),
    'page: bank, after the import': get(asStaff, '/bank'),
    'route: export CSV': () => staff['Export CSV'],
    'route: fill a Canvas file': () => staff['Fill a Canvas file'],
    'route: submissions archive': get(asStaff, `/api/classes/${made.classId}/${exam}/submissions`),
    async 'route: regrade'() {
      // Or else it would have every student's lab graded, which full-hall.ts times.
      await (await database()).attemptAnswer.deleteMany({ where: { question: LAB } });
      return staff.Regrade;
    },
    async 'route: studio preview'() {
      const { text, base } = JSON.parse(await asStaff(`${unit}&name=lesson.mdx`));
      return async () => {
        await asStaff(unit, { name: 'lesson.mdx', text: `${text}\nOne more line.\n`, base }, 'PUT');
        await asStaff(`/studio/rabbitmq/${input.lesson}`);
      };
    },
    'route: studio download': get(asStaff, `/api/studio/rabbitmq/download?folder=${input.lesson}`),
  };
}

function commandRows(input: typeof SMALL): Record<string, Row> {
  const scratch = (name: string) => join(process.env.WARREN_DATA ?? '', 'scratch', name);
  function written(name: string, text: string) {
    mkdirSync(scratch(''), { recursive: true });
    writeFileSync(scratch(name), text);
    return scratch(name);
  }
  const warren =
    (args: string[], data = input === SMALL ? scratch('empty') : process.env.WARREN_DATA) =>
    () => {
      const env = { ...process.env, WARREN_DATA: data, WARREN_PIKA: 'installed' };
      const { status, stderr } = spawnSync(process.execPath, ['bin/warren.mjs', ...args], { env, maxBuffer: 1e8 });
      // A probe that finds a loss exits 1.
      if (status !== 0 && (args[0] !== 'probe' || status !== 1)) throw new Error(`warren ${args[0]}: ${stderr}`);
    };
  const sender = `const connection = await (await import('amqplib')).connect('amqp://localhost');
    const channel = await connection.createChannel();
    await channel.assertQueue('q');
    for (let n = 0; n < ${input.messages}; n++) channel.sendToQueue('q', Buffer.from('m'));
    await channel.close();
    await connection.close();`;
  const lab = join(COURSE, input.lab);
  let backup: string | undefined;
  async function backingUp() {
    mkdirSync(scratch('empty'), { recursive: true });
    await (await openSqlite(scratch('empty/warren.db'))).$disconnect();
    backup = scratch(`${randomUUID()}.db`);
    return warren(['backup', backup]);
  }
  return {
    'command: --help': () => warren(input === SMALL ? ['--help'] : ['check', '--help']),
    'command: check a lesson': () => warren(['check', join(COURSE, input.checked), '--seeds', '1', '--no-mutants']),
    'command: grade': () => warren(['grade', lab, join(lab, 'solution')]),
    'command: run': () => warren(['run', written('send.mjs', sender)]),
    'command: probe': () => warren(['probe', written('definitions.json', exportOf(input.queues))]),
    'command: backup': backingUp,
    async 'command: restore'() {
      if (!backup) (await backingUp())();
      return warren(['restore', backup ?? ''], scratch(randomUUID()));
    },
  };
}

/** What the commands that have ended used, since the last reading. Linux counts it in hundredths of a second. */
function commandMeter(): () => Partial<Reading> {
  let before = 0;
  return () => {
    const [user, system] = readFileSync('/proc/self/stat', 'utf8')
      .replace(/^.*\) /, '')
      .split(' ')
      .slice(13);
    const cpuMs = 10 * (Number(user) + Number(system)) - before;
    before += cpuMs;
    return { cpuMs };
  };
}

type Figures = Partial<Reading> & { ms: number };

async function measure(row: Row, read: () => Partial<Reading> | Promise<Reading>): Promise<Figures> {
  const runs: Figures[] = [];
  for (let used = 0; runs.length < REPEAT.atMost && used < REPEAT.untilCpuMs; used += runs.at(-1)?.cpuMs ?? 0) {
    const job = await row();
    await read();
    const start = performance.now();
    await job();
    runs.push({ ms: performance.now() - start, ...(await read()) });
  }
  const middle = (figure: keyof Figures) => median(runs.flatMap((run) => run[figure] ?? [])) ?? undefined;
  return { ms: middle('ms') ?? 0, cpuMs: middle('cpuMs'), stallMs: middle('stallMs') };
}

const print = (name: string, cells: string[]) =>
  console.log(name.padEnd(36) + cells.map((cell) => cell.padStart(8)).join(''));
const cellsOf = ({ ms, cpuMs, stallMs }: Figures) => [ms, cpuMs, stallMs].map((figure) => figure?.toFixed() ?? '');

const inputOf = ({ size }: LargeClass) => (size === SMALL.roster ? SMALL : LARGE);
const students = new Map<LargeClass, string>();

async function prepare(made: LargeClass): Promise<void> {
  made.snapshot = await addExam(made);
  students.set(made, await addStudent(made, inputOf(made).answers));
  await (await database()).user.updateMany({ where: { role: 'instructor' }, data: { isAuthor: true } });
}

await withLargeClasses(
  prepare,
  async (server, origin, classes) => {
    const sites = classes.map((made) => siteRows(origin, made, students.get(made) ?? '', inputOf(made)));
    print('', ['Small', 'CPU', 'stall', 'Large', 'CPU', 'stall']);
    if (WANTED.test('command: start')) {
      await server.kill();
      const start = performance.now();
      await server.start();
      print('command: start', ['', '', '', ...cellsOf({ ms: performance.now() - start, cpuMs: server.cpuMs() })]);
    }
    for (const [tables, read] of [
      [sites, () => server.reading()],
      [[SMALL, LARGE].map(commandRows), commandMeter()],
    ] as const) {
      for (const name of Object.keys(tables[0] ?? {}).filter((each) => WANTED.test(each))) {
        const cells: string[] = [];
        for (const [index, row] of tables.flatMap((rows) => rows[name] ?? []).entries()) {
          // The server loads a route's code, and compiles a lesson, when first asked.
          if (tables === sites && (index === 0 || name.startsWith('page'))) await (await row())();
          cells.push(...cellsOf(await measure(row, read)));
        }
        print(name, cells);
      }
    }
  },
  { small: SMALL.roster, isMetered: true },
);
