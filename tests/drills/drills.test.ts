import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { readCourse } from '@/lib/content/course.ts';
import { courseProblems } from '@/lib/content/course-problems.ts';
import { drillFolders } from '@/lib/content/drills.ts';
import { findLabIn } from '@/lib/content/find-lab.ts';
import { importLab } from '@/lib/content/labs/load-lab.ts';
import { gradeLab } from '@/lib/grader/grade-lab.ts';
import { brokerStateAt } from '@/lib/grader/history/broker-state.ts';
import { History } from '@/lib/grader/history/history.ts';
import { Metrics, rateAt } from '@/lib/grader/live/metrics.ts';
import { changesBroker, commandsAfter, withCommand } from '@/lib/grader/live/runbook.ts';
import { Random } from '@/lib/grader/random-data.ts';
import { playStory } from '@/lib/grader/story/play.ts';
import { loadRuntime } from '@/lib/hosts/node/runtime.ts';
import { drillProblems } from '@/lib/ui/workbench/lab/drill-problems.ts';
import { shownPlayOf } from '@/lib/ui/workbench/lab/shown-play.ts';
import { tempFolder } from '../support/temp-folder.ts';

const course = readCourse(resolve('content/rabbitmq'));
const shipped = async (id: string) => (await findLabIn(join(course.dir, 'drills', id))).value;

async function played(lab, files) {
  return gradeLab(await importLab(lab), { runtime: await loadRuntime(), files, seed: 1 });
}

test('what a page gets of a drill names no cause, and differs only in the symptom and the hints', async () => {
  const drills = await Promise.all(drillFolders(course).map(({ id }) => shipped(id)));
  expect(new Set(drills.map(({ cause }) => cause.name)).size).toBeGreaterThanOrEqual(12);
  const TERMS =
    /prefetch|requeu|binding|polic(y|ies)|expir|TTL|persistent|transient|alarm|dead.letter|exclusive|\back\b/i;
  for (const { outline, starter, cause, debrief, publicModule } of drills) {
    const { id, title, brief, hints, ...common } = outline;
    expect(id).toMatch(/^incident-\d+$/);
    expect([title, brief, ...hints].join(' ')).not.toMatch(TERMS);
    expect({ ...drills[0].outline, ...common }).toEqual(drills[0].outline);
    expect(Object.keys(starter)).toEqual(Object.keys(drills[0].starter));
    const sent = readFileSync(publicModule.path, 'utf8') + JSON.stringify([outline, starter]);
    for (const secret of [cause.name, debrief.slice(0, 40)]) expect(sent).not.toContain(secret);
  }
});

test('a failed run tells symptoms, and explains only the lines that the learner wrote', async () => {
  const lab = await shipped('incident-5063');
  const problemsOf = async (files) => {
    const { log, ...grade } = await played(lab, files);
    expect(grade.goals.filter(({ why }) => why)).toEqual([]);
    const shown = shownPlayOf(log, files, grade);
    expect(JSON.stringify(shown.problems)).toContain('406');
    return drillProblems({ files, shown }, lab.starter).map(({ site }) => site?.file);
  };
  expect(await problemsOf(lab.starter)).toEqual([]);
  const slips = { 'mailer.js': `oops();\n${lab.starter['mailer.js']}`, 'runbook.sh': 'rabbitmqctl clear_polcy x\n' };
  expect((await problemsOf({ ...lab.starter, ...slips })).sort()).toEqual(['mailer.js', 'runbook.sh']);
});

test.runIf(process.env.WARREN_THOROUGH)(
  'every fault shows in its live system by the time of the alert',
  async () => {
    async function totalsOf(lab, files) {
      const steps = (await importLab(lab)).lab.onCall.incident(new Random(1));
      const { log } = await playStory(steps, { runtime: await loadRuntime(), files, seed: 1 });
      const series = new Metrics().read(log.events, log.endedAt);
      const now = (queue) => series.find(({ name }) => name === queue).samples.at(-1);
      return [now('parcels').incoming, now('emails').incoming, now('orders.parked').ready, now('receipts').ready];
    }
    // Nothing is wrong with this one's broker.
    const plain = await shipped('incident-5590');
    const healthy = await totalsOf(plain, plain.solution);
    for (const { id } of drillFolders(course)) {
      const lab = await shipped(id);
      const gaps = (await totalsOf(lab, lab.starter)).map((total, index) => Math.abs(total - healthy[index]));
      expect(Math.max(...gaps), id).toBeGreaterThanOrEqual(5);
    }
  },
  600_000,
);

test('the graphs agree with the broker at every second, however the log arrives', async () => {
  const lab = await shipped('incident-8436');
  const { events, endedAt } = (await played(lab, lab.starter)).log;
  const series = new Metrics().read(events, endedAt);
  const history = new History(events);
  for (let second = 0; second < endedAt / 1000; second++) {
    const count = events.filter(({ at }) => at < (second + 1) * 1000).length;
    for (const { info, ready, unacked, consumers } of brokerStateAt(history, count).queues) {
      expect(series.find(({ name }) => name === info.name).samples[second], `${info.name} at ${second}`).toMatchObject({
        ready: ready.length,
        unacked: unacked.length,
        consumers: consumers.length,
      });
    }
  }
  expect(series.filter(({ isDeleted }) => isDeleted)).toHaveLength(1);
  const { samples } = series.find(({ name }) => name === 'packing');
  expect(rateAt(samples, 'acked', samples.length - 1, samples.length) * samples.length).toBeCloseTo(
    history.queuesNamed('packing')[0].copies.length,
  );

  const growing = new Metrics();
  for (let count = 1; count < events.length; count += 37) growing.read(events.slice(0, count), events[count - 1].at);
  expect(growing.read(events, endedAt)).toEqual(series);
});

test.each([
  [true, `set_policy a '^a$' '{}'`],
  [true, '-q -p / purge_queue a'],
  [true, '--node rabbit@node1 clear_policy a'],
  [false, 'list_queues name set_x'],
  [false, '-q list_queues delete_me'],
  [false, 'delete_queue --help'],
  [false, 'status'],
])('whether a command goes into the runbook: %s for %s', (changes, line) => {
  expect(changesBroker(line)).toBe(changes);
});

test('a deploy runs only the commands that the live broker has not had', () => {
  const runbook = withCommand(withCommand('# A note', 'rabbitmqctl a'), 'rabbitmqctl b');
  expect(runbook).toBe('# A note\nrabbitmqctl a\nrabbitmqctl b\n');
  expect(commandsAfter(['rabbitmqctl a', 'rabbitmqctl undone', 'rabbitmqctl b'], runbook)).toEqual([]);
  expect(commandsAfter(['rabbitmqctl a'], runbook)).toEqual(['rabbitmqctl b']);
  expect(commandsAfter(['rabbitmqctl b'], runbook)).toEqual(['rabbitmqctl a', 'rabbitmqctl b']);
});

test('an author is told of an edit that does not fit the system, and of a lesson that is not there', async () => {
  const dir = tempFolder();
  writeFileSync(join(dir, 'course.yaml'), 'title: Mine\nmodules: []\n');
  for (const part of ['system', 'shop', 'incident-5590'])
    cpSync(join(course.dir, 'drills', part), join(dir, 'drills', part), { recursive: true });
  const drill = join(dir, 'drills/incident-5590');
  expect((await findLabIn(drill)).value.starter['warehouse.js']).toContain('prefetch(1)');
  expect(await courseProblems(readCourse(dir))).toMatchObject([
    { file: join(drill, 'drill.yaml'), message: 'No lesson of this course has the id "acks-and-prefetch".' },
  ]);

  writeFileSync(join(dir, 'drills/system/warehouse.js'), '// Rewritten.\n');
  expect((await findLabIn(drill)).problems).toMatchObject([
    { file: join(drill, 'drill.yaml'), message: 'This text must be in `warehouse.js` once, but it is there 0 times.' },
  ]);
});
