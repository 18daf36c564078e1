// Who is where, while an assignment is being taken.
import { database } from '../../db/database.ts';
import type { Assignment } from '../assignments/schedule.ts';
import { loadSnapshot, sizeOf } from '../assignments/snapshots.ts';
import { severalBrowsers } from '../attempts/browsers.ts';
import type { AttemptState } from '../attempts/states.ts';
import { studentsOf } from './book.ts';
import { type Listing, matching, pageOf, sectionsOf } from './listing.ts';

/** In the order in which they are listed. */
const STAGES = ['working', 'not-started', 'not-submitted', 'handed-in'] as const;

export type Stage = (typeof STAGES)[number];

const STAGE_OF: Record<AttemptState, Stage> = {
  running: 'working',
  lapsed: 'not-submitted',
  submitted: 'handed-in',
  collected: 'handed-in',
  inLesson: 'handed-in',
};

/** What an answer that was given and then cleared is stored as. */
const BLANKS = ['""', '[]', '{}'];

export async function liveView(assignment: Assignment, query: Listing, now = new Date()) {
  const db = await database();
  const where = { assignmentId: assignment.id };
  const [enrolled, attempts, extensions, notices, snapshot, browsersOf] = await Promise.all([
    studentsOf(assignment.classId),
    db.attempt.findMany({ where, orderBy: { number: 'asc' } }),
    db.extension.findMany({ where, select: { seatId: true, extraMinutes: true } }),
    db.notice.findMany({ where, orderBy: { postedAt: 'desc' } }),
    loadSnapshot(assignment.snapshot),
    severalBrowsers(assignment.id),
  ]);
  const latest = new Map(attempts.map((attempt) => [attempt.seatId, attempt]));
  const extraMinutes = new Map(extensions.map(({ seatId, extraMinutes }) => [seatId, extraMinutes]));
  const all = matching(enrolled, { section: query.section }).map((student) => {
    const attempt = latest.get(student.id);
    const stage = attempt ? STAGE_OF[attempt.state] : 'not-started';
    return { ...student, attempt, stage, browsers: attempt && browsersOf.get(attempt.id) };
  });
  const shown = matching(all, query).filter(
    ({ stage, browsers }) => !query.show || query.show === stage || (query.show === 'browsers' && browsers),
  );
  const listed = STAGES.flatMap((stage) => shown.filter((row) => row.stage === stage));
  const page = pageOf(listed, query.page);
  const answered = await db.attemptAnswer.groupBy({
    by: ['attemptId'],
    where: { attemptId: { in: page.rows.flatMap(({ attempt }) => attempt?.id ?? []) }, answer: { notIn: BLANKS } },
    _count: true,
  });
  const countOf = (stage: Stage) => all.filter((row) => row.stage === stage).length;
  return {
    ...page,
    rows: page.rows.map(({ id, name, section, extraTime, stage, attempt, browsers }) => ({
      ...{ id, name, section, extraTime, stage, browsers },
      extraMinutes: extraMinutes.get(id) ?? 0,
      attempt: attempt && {
        id: attempt.id,
        endsAt: attempt.endsAt?.getTime() ?? null,
        savedAt: attempt.savedAt?.getTime() ?? null,
        state: attempt.state,
        answered: answered.find(({ attemptId }) => attemptId === attempt.id)?._count ?? 0,
      },
    })),
    now: now.getTime(),
    questions: sizeOf(snapshot).count,
    counts: {
      working: countOf('working'),
      notStarted: countOf('not-started'),
      notSubmitted: countOf('not-submitted'),
      handedIn: countOf('handed-in'),
      inSeveralBrowsers: all.filter(({ browsers }) => browsers).length,
    },
    sections: sectionsOf(enrolled),
    notices,
  };
}

export type LiveView = Awaited<ReturnType<typeof liveView>>;
