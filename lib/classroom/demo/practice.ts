// The sample students work through the first lessons at their own pace. The real grader plays each answer, once for all.
import { randomUUID } from 'node:crypto';
import type { Course, Lesson } from '../../content/course.ts';
import { database } from '../../db/database.ts';
import type { Grade } from '../../grader/report.ts';
import { graderPool } from '../../hosts/pool/grader-pool.ts';
import type { SourceFiles } from '../../sandbox/source.ts';
import { labIn, loadSnapshot, thawLab } from '../assignments/snapshots.ts';
import { later, MINUTE_MS } from '../assignments/terms.ts';
import { toSubmission } from '../grading/submissions.ts';
import { saveDraft } from '../practice/drafts.ts';
import { changeLesson } from '../practice/lessons.ts';
import { recordActivity } from '../progress/activity.ts';
import { type Learner, pick, VISITOR } from './cast.ts';
import { knows, sampleAnswers } from './sample-attempts.ts';

const LESSONS = 5;
const HOUR_MS = 60 * MINUTE_MS;
const SEED = 1;

interface Played {
  files: SourceFiles;
  grade: Grade;
}

function reportOf(runs: Played[], hints: number) {
  const { files = {}, grade } = runs.at(-1) ?? {};
  return {
    ...{ id: randomUUID(), hints },
    runs: runs.map(({ grade: { goals, limit } }) => {
      const missed = goals.flatMap(({ id, met, hidden }) => (met || hidden ? [] : id));
      return { passed: missed.length === 0 && !limit, missed };
    }),
    latest: { language: 'javascript' as const, files, seed: grade?.seed ?? SEED },
  };
}

async function playedLab(course: Course, id: string) {
  const { lab, wrong } = await sampleAnswers(course, id);
  const thawed = await thawLab(lab);
  const play = async (files: SourceFiles): Promise<Played> => ({
    files,
    grade: await graderPool().grade({ lab: thawed, files, language: 'javascript', seed: SEED }),
  });
  return { outline: lab.outline, right: await play(lab.solution), wrong: await Promise.all(wrong.slice(-2).map(play)) };
}

type PlayedLab = Awaited<ReturnType<typeof playedLab>>;

const placeOf = ({ seat }: Learner) => ({ seatId: seat.id, userId: seat.userId ?? '' });

async function tryLab(learner: Learner, course: string, lab: PlayedLab, passes: boolean, at: Date): Promise<void> {
  const { outline, right, wrong } = lab;
  const [{ luck }, place] = [learner, placeOf(learner)];
  const isStuck = !passes && (learner.seat.name === VISITOR || luck(`${outline.id} stuck`) < 0.6);
  const failures =
    Math.floor(luck(`${outline.id} runs`) * (isStuck ? 6 : passes ? 4 : 2)) + (isStuck ? 3 : passes ? 0 : 1);
  const mistake = pick(wrong, luck(`${outline.id} mistake`) ** 2) ?? right;
  const runs = [...Array<Played>(failures).fill(mistake), ...(passes ? [right] : [])];
  await recordActivity(place, outline, reportOf(runs, Math.floor(failures / 3)), at);
  const { files, grade } = passes ? right : mistake;
  const key = { userId: place.userId, course, lab: outline.id, language: 'javascript' };
  if (learner.seat.name === VISITOR) await saveDraft(key, { files, revision: 'sample.1', base: null });
  if (!passes) return;
  const result = { status: 'graded' as const, passed: grade.passed, grade: JSON.stringify(grade), gradedAt: at };
  await (await database()).submission.create({
    data: { ...key, requestId: randomUUID(), files: JSON.stringify(files), seed: SEED, receivedAt: at, ...result },
  });
}

/** Resolves to the lab that the visitor is stuck on. `away` stopped coming two weeks ago. */
export async function practise(course: Course, learners: Learner[], away: Learner[]): Promise<string> {
  const steps: { lesson: Lesson; lab: PlayedLab }[] = [];
  for (const lesson of course.lessons.slice(0, LESSONS)) {
    for (const id of lesson.labIds) steps.push({ lesson, lab: await playedLab(course, id) });
  }
  const hardest = steps.length - 2;
  for (const learner of learners) {
    const { luck, skill, seat } = learner;
    const isAway = away.includes(learner);
    const usual = knows(learner, 'hardest', 0.6)
      ? steps.length
      : hardest - (skill < 0.2 ? 4 : Math.floor(luck('pace') * 1.5));
    const reached = seat.name === VISITOR ? hardest : isAway ? 1 : usual;
    const lastAt = later(new Date(), -(isAway ? 15 * 24 : 0.2 + luck('last') ** 2 * 70) * HOUR_MS);
    for (const [index, { lesson, lab }] of steps.slice(0, reached + 1).entries()) {
      const at = later(lastAt, -(reached - index) * 30 * HOUR_MS);
      const key = { userId: placeOf(learner).userId, course: course.id, lesson: lesson.id };
      await changeLesson(key, { visitedAt: at, ticks: {} });
      await tryLab(learner, course.id, lab, index < reached, at);
    }
  }
  return steps[hardest]?.lab.outline.id ?? '';
}

/** Each assigned answer was run before it was handed in, a wrong one several times. Call it once they are graded. */
export async function runAssignedAnswers(learners: Learner[]): Promise<void> {
  const answers = await (await database()).submission.findMany({
    where: { attemptId: { not: null } },
    include: { attempt: true },
    orderBy: { attempt: { startedAt: 'asc' } },
  });
  for (const { attempt, ...answer } of answers) {
    const learner = learners.find(({ seat }) => seat.id === attempt?.seatId);
    const { files, grade } = toSubmission(answer);
    if (!attempt || !learner || !grade) continue;
    const { assignmentId, shownSnapshot: snapshot, startedAt } = attempt;
    const { outline } = labIn(await loadSnapshot(snapshot), answer.lab);
    const times = grade.passed ? 1 : 1 + Math.floor(learner.luck(`${answer.lab} runs`) * 2.5);
    const report = reportOf(Array<Played>(times).fill({ files, grade }), times - 1);
    await recordActivity({ ...placeOf(learner), assignmentId, snapshot }, outline, report, startedAt);
  }
}
