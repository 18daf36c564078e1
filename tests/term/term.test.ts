// Many short terms of random actions, each done to the product and to a model of the manual, which must then agree.
// WARREN_TERM_STEPS asks for more steps, and WARREN_TERM_SEED for the first term's seed.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, inject, test, vi } from 'vitest';
import { database } from '@/lib/db/database.ts';
import { withFreshSite } from '../support/api.ts';
import { checkExport, checkGradebook, checkOwnPages, checkWork } from './checks.ts';
import * as clock from './clock-actions.ts';
import * as forms from './form-actions.ts';
import { isLive, MINUTE, rosterOf } from './model/attempts.ts';
import { stagesOfDates, wouldHoldSolution } from './model/release.ts';
import { copyLessonWork } from './model/scores.ts';
import * as planner from './planner-actions.ts';
import { checkSecrets } from './probes.ts';
import { sharingReads } from './shared-reads.ts';
import * as staff from './staff-actions.ts';
import * as students from './student-actions.ts';
import { makePeople, newTerm, startGrading } from './term.ts';

withFreshSite();

const STEPS_A_TERM = 125;
/** Chosen so that together they reach everything. A longer run prints what each term lacks, to choose by. */
const USUAL_SEEDS = [1, 75, 112, 242];
const { WARREN_TERM_STEPS, WARREN_TERM_SEED } = process.env;
const IS_USUAL = !WARREN_TERM_STEPS && !WARREN_TERM_SEED;
const TERMS = Math.ceil(Number(WARREN_TERM_STEPS ?? STEPS_A_TERM) / STEPS_A_TERM);
/** A step costs twice as much on PostgreSQL, which usually plays only the first term. */
const IS_SHORT = IS_USUAL && Boolean(inject('postgresql'));
const SEEDS = IS_USUAL
  ? USUAL_SEEDS.slice(0, IS_SHORT ? 1 : undefined)
  : Array.from({ length: TERMS }, (_, n) => Number(WARREN_TERM_SEED ?? 1) + n);
/** So many terms reach everything, whatever their seeds. */
const MANY_TERMS = 40;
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
  [forms.changeSettings, 5, ['saved', 'stale', 'clash', 'replaced']],
  [forms.release, 4, ['saved', 'stale']],
  [forms.extend, 4, ['saved', 'stale']],
  [forms.addMinutes, 3, ['saved']],
  [forms.changeSeat, 2, ['saved']],
  [staff.assign, 3, ['quiz', 'lab', 'lesson', 'resit', 'draft']],
  [staff.reopen, 3, ['reopened', 'warned', 'refused']],
  [staff.mark, 5, ['saved', 'clash']],
  [staff.setScore, 3, ['saved', 'clash']],
  [staff.regrade, 4, ['key', 'points', 'dropped']],
  [staff.takeLatest, 2, ['taken']],
  [staff.copyClass, 1, ['copied']],
  [staff.archive, 2, ['archived', 'restored']],
  [staff.removeStudent, 2, ['removed', 'put back']],
  [staff.settleOutage, 4, ['time back', 'no time back']],
  [planner.publish, 3, ['saved']],
  [planner.unpublish, 1, ['saved', 'refused']],
  [planner.shift, 2, ['saved', 'clash']],
  [planner.editSeveral, 1, ['saved']],
  [planner.giveNewDates, 2, ['joined', 'given']],
  [planner.categorise, 2, ['added', 'changed']],
] as const;

const labelled = (kind, outcomes) => outcomes.map((outcome) => `${kind}: ${outcome}`);
const TO_REACH = [
  ...ACTIONS.flatMap(([action, , outcomes]) => labelled(action.name, outcomes)),
  ...labelled('attempt', ['running', 'submitted', 'collected', 'lapsed', 'inLesson']),
  ...labelled('cell', ['number', 'Missing', 'Excused', 'Awaiting marking', 'In progress', 'Not yet due']),
  'draft: holds nothing',
  ...labelled('release date', ['to come', 'waits', 'passed']),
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

  for (const work of term.works.filter(isLive))
    for (const stage of stagesOfDates(work, term.now)) reach(`release date: ${stage}`);

  const isNewDraft = action === staff.assign && outcome === 'draft';
  if (isNewDraft && wouldHoldSolution(term, term.works.at(-1))) reach('draft: holds nothing');

  const isThorough = step === STEPS_A_TERM || outcome === 'held' || isNewDraft;
  await sharingReads(async () => {
    await checkWork(term, reach);
    for (const room of term.classes.filter((each) => term.works.some((work) => work.class === each))) {
      await checkGradebook(term, room, reach);
      if (!isThorough && step % 25 && ![forms.release, clock.wait].includes(action)) continue;
      await checkExport(term, room);
      await checkOwnPages(term, room, reach);
    }
    await checkSecrets(term, isThorough, reach);
  });
}

test('through whole terms, totals are right, no answer is lost and no key leaks', {
  timeout: SEEDS.length * STEPS_A_TERM * 2000 + MINUTE,
}, async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: START });
  const people = await makePeople();
  await startGrading();
  let unreached = TO_REACH;
  for (const seed of SEEDS) {
    const [term, reached] = [await newTerm(seed, people, START), new Set()];
    for (let step = 1; step <= STEPS_A_TERM; step++) {
      await playStep(term, step, (what) => reached.add(what)).catch((error) => {
        error.message += `\nStep ${step} of the term with WARREN_TERM_SEED=${seed}, after:\n${term.log.slice(-40).join('\n')}`;
        throw error;
      });
    }
    const isLacking = (what) => !reached.has(what);
    unreached = unreached.filter(isLacking);
    if (!IS_USUAL) process.stdout.write(`Seed ${seed} agreed. It lacks: ${TO_REACH.filter(isLacking).join('; ')}\n`);
  }
  if ((IS_USUAL && !IS_SHORT) || TERMS >= MANY_TERMS) expect(unreached, 'what was never reached').toEqual([]);
});
