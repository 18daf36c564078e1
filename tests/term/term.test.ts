// Many short terms of random actions, each done to the product and to a model of the manual, which must then agree.
// WARREN_TERM_STEPS asks for more steps, and WARREN_TERM_SEED for the first term's seed.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { database } from '@/lib/db/database.ts';
import { withFreshSite } from '../support/api.ts';
import { checkExport, checkGradebook, checkOwnPages, checkWork } from './checks.ts';
import * as clock from './clock-actions.ts';
import * as forms from './form-actions.ts';
import { isLive, MINUTE, rosterOf } from './model/attempts.ts';
import { copyLessonWork } from './model/scores.ts';
import { checkSecrets } from './probes.ts';
import { sharingReads } from './shared-reads.ts';
import * as staff from './staff-actions.ts';
import * as students from './student-actions.ts';
import { makePeople, newTerm, startGrading } from './term.ts';

withFreshSite();

const STEPS_A_TERM = 125;
const USUAL_STEPS = 500;
const STEPS = Number(process.env.WARREN_TERM_STEPS ?? USUAL_STEPS);
const FIRST_SEED = Number(process.env.WARREN_TERM_SEED ?? 1);
const START = Date.UTC(2031, 2, 3, 9);

/** Each action, how often it is tried, and the outcomes that a run must reach. */
const ACTIONS = [
  [students.open, 18, ['started', 'carried over', 'resumed', 'repeated', 'refused']],
  [students.save, 22, ['saved', 'refused']],
  [students.submit, 10, ['submitted', 'ignored']],
  [students.practise, 6, ['draft', 'run', 'self-check']],
  [clock.wait, 10, ['swept', 'not swept']],
  [clock.restart, 1, ['restarted']],
  [clock.outage, 2, ['held', 'harmless']],
  [forms.changeSettings, 5, ['saved', 'stale', 'clash']],
  [forms.release, 4, ['saved', 'stale']],
  [forms.extend, 4, ['saved', 'stale']],
  [forms.addMinutes, 3, ['saved']],
  [forms.changeSeat, 2, ['saved']],
  [staff.assign, 3, ['quiz', 'lab', 'lesson', 'resit']],
  [staff.reopen, 3, ['reopened', 'warned', 'refused']],
  [staff.mark, 5, ['saved', 'clash']],
  [staff.setScore, 3, ['saved', 'clash']],
  [staff.regrade, 4, ['key', 'points', 'dropped']],
  [staff.takeLatest, 2, ['taken']],
  [staff.copyClass, 1, ['copied']],
  [staff.archive, 2, ['archived', 'restored']],
  [staff.removeStudent, 2, ['removed', 'put back']],
  [staff.settleOutage, 4, ['time back', 'no time back']],
] as const;

const labelled = (kind, outcomes) => outcomes.map((outcome) => `${kind}: ${outcome}`);
const TO_REACH = [
  ...ACTIONS.flatMap(([action, , outcomes]) => labelled(action.name, outcomes)),
  ...labelled('attempt', ['running', 'submitted', 'collected', 'lapsed', 'inLesson']),
  ...labelled('cell', ['number', 'Missing', 'Excused', 'Awaiting marking', 'In progress', 'Not yet due']),
  ...labelled('own score', ['held', 'shown']),
  ...['review', 'practice solution', 'assigned solution', 'regrade preview'].flatMap((kind) =>
    labelled(kind, ['given', 'withheld']),
  ),
];
const DECK = ACTIONS.flatMap(([action, weight]) => Array(weight).fill(action));

async function labsGraded() {
  const [db, queue] = [await database(), await startGrading()];
  while ((await db.submission.count({ where: { status: 'grading' } })) + queue.held.size > 0) await sleep(2);
}

async function playStep(term, step, reach) {
  let [action, outcome] = [undefined, undefined];
  while (!outcome) {
    action = step <= 2 ? staff.assign : term.pick(DECK);
    outcome = await action(term);
  }
  reach(`${action.name}: ${outcome}`);
  for (const work of term.works.filter(isLive)) for (const seat of rosterOf(work.class)) copyLessonWork(work, seat);
  if (term.works.some(({ kind }) => kind !== 'quiz')) await labsGraded();

  const isThorough = step === STEPS_A_TERM || outcome === 'held';
  await sharingReads(async () => {
    await checkWork(term, reach);
    for (const room of term.classes.filter((each) => term.works.some((work) => work.class === each))) {
      await checkGradebook(term, room, reach);
      if (!isThorough && step % 25 && action !== forms.release) continue;
      await checkExport(term, room);
      await checkOwnPages(term, room, reach);
    }
    await checkSecrets(term, isThorough, reach);
  });
}

test('through whole terms, totals are right, no answer is lost and no key leaks', {
  timeout: STEPS * 500 + MINUTE,
}, async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: START });
  const people = await makePeople();
  await startGrading();
  const reached = new Set();
  for (let done = 0, seed = FIRST_SEED; done < STEPS; done += STEPS_A_TERM, seed++) {
    const term = await newTerm(seed, people, START);
    for (let step = 1; step <= STEPS_A_TERM; step++) {
      await playStep(term, step, (what) => reached.add(what)).catch((error) => {
        const where = `Step ${step} of the term with WARREN_TERM_SEED=${seed}, which is step ${done + step} of this run`;
        error.message += `\n${where}, after:\n${term.log.slice(-40).join('\n')}`;
        throw error;
      });
    }
    if (process.env.WARREN_TERM_STEPS) process.stdout.write(`Seed ${seed} agreed: ${done + STEPS_A_TERM} steps.\n`);
  }
  // A shorter run plays one term again.
  if (STEPS < USUAL_STEPS) return;
  expect(
    TO_REACH.filter((what) => !reached.has(what)),
    'what was never reached',
  ).toEqual([]);
});
