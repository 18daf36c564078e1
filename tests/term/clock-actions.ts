// Time passes, and servers stop and start.
import { sweep } from '@/lib/classroom/attempts/clock.ts';
import { heartbeat } from '@/lib/classroom/attempts/heartbeat.ts';
import { gradingQueue } from '@/lib/classroom/jobs/grader.ts';
import { database } from '@/lib/db/database.ts';
import { endIfOverdue, endOf, GRACE, HOUR, isLive, MINUTE, recordOutage, termsOf } from './model/attempts.ts';
import { PARTS } from './model/planning.ts';
import { startGrading } from './term.ts';

const attemptsIn = (term) => term.works.flatMap(({ attempts }) => attempts);

/** One of the next few times at which something opens, falls due, ends or is released. */
function comingMoment(term) {
  const dates = term.works.flatMap((work) => work.class.seats.map((seat) => termsOf(work, seat)));
  const ends = attemptsIn(term).flatMap((attempt) => (attempt.state === 'running' ? endOf(attempt) : []));
  const releases = term.works.flatMap(({ settings }) => PARTS.flatMap((part) => settings[`${part}At`] ?? []));
  const moments = new Set([...dates.flatMap(({ opens, due, closes }) => [opens, due, closes]), ...ends, ...releases]);
  const coming = [...moments].filter((at) => at + GRACE > term.now && at < Infinity).sort((a, b) => a - b);
  // Work that was shifted by days waits until the rest is over.
  return term.pick(coming.slice(0, 3).filter((at) => at < coming[0] + 6 * HOUR)) ?? term.now + 10 * MINUTE;
}

function endOverdue(term) {
  for (const attempt of attemptsIn(term)) endIfOverdue(attempt, term.now);
}

export async function wait(term) {
  const offset = term.pick([-1, 0, 1, GRACE, GRACE + 1, MINUTE, MINUTE, 4 * MINUTE]);
  term.setClock(Math.max(term.now, comingMoment(term) + offset));
  const isSwept = term.chance(0.8);
  term.log.push(`wait: until ${new Date().toISOString()}${isSwept ? '' : ', just before the clock looks'}`);
  if (!isSwept) return 'not swept';
  await sweep();
  endOverdue(term);
  return 'swept';
}

async function startAgain(term) {
  await gradingQueue().drain(10_000);
  for (const name of ['gradingQueue', 'storedWork']) delete globalThis[Symbol.for(`warren.${name}`)];
  await startGrading();
  endOverdue(term);
}

export async function restart(term) {
  term.log.push('restart');
  await startAgain(term);
  return 'restarted';
}

export async function outage(term) {
  const moment = comingMoment(term);
  const from = Math.max(term.now, moment - term.pick([-2000, 30_000, 3 * MINUTE]));
  const to = Math.max(from + 9000, moment + term.pick([0, MINUTE, 6 * MINUTE]));
  term.log.push(`outage: from ${new Date(from).toISOString()} to ${new Date(to).toISOString()}`);
  // The site was up until then, though the simulation wrote no beats.
  await (await database()).setting.deleteMany({ where: { key: 'heartbeat' } });
  term.setClock(from);
  await heartbeat();
  await sweep();
  endOverdue(term);

  term.setClock(to);
  await heartbeat();
  for (const work of term.works.filter(isLive)) recordOutage(work, { from, to });
  await startAgain(term);
  return term.works.some(({ outages }) => outages.at(-1)?.to === to) ? 'held' : 'harmless';
}
