// Everything secret that anyone might ask for, each with what the model says that they get.
import { expect } from 'vitest';
import { ownAssignment } from '@/lib/classroom/attempts/own.ts';
import { overviewFor } from '@/lib/classroom/gradebook/overview.ts';
import { reviewOf } from '@/lib/classroom/gradebook/review.ts';
import { isHandedIn, isLive } from './model/attempts.ts';
import * as rules from './model/release.ts';
import { nameOf } from './student-actions.ts';
import { LAB_PATH, pathOf } from './term.ts';

const SECRET = /(explains|solves)-[a-z]+|said-\d+|sealed-goal|\/solution/g;

function secretsDue(term, attempt) {
  const { work, seat, version, answers, comments } = attempt;
  if (!isLive(work) || seat.isRemoved) return [];
  return version.questions.flatMap((question) => {
    const { id, type, content } = question;
    const [key, solution] = ['answers', 'solutions'].map((part) => rules.reviewShows(term, attempt, question, part));
    const isSafe = type === 'lab' || !rules.isHeld(term, seat.person, content, 'answers', work);
    const comment = rules.isReleased(work, seat, 'scores', term.now) && isSafe && comments.get(id)?.slice(0, -1);
    const own = {
      text: [key && `explains-${id}`],
      open: [solution && `solves-${id}`],
      lab: [key && answers.has(id) && 'sealed-goal', solution && '/solution'],
    };
    return [comment, ...(own[type] ?? [])].filter(Boolean);
  });
}

/** By the functions that the attempt's page calls. */
async function secretsInReview(attempt) {
  const { work, seat, id, answers } = attempt;
  const own = await ownAssignment(seat.person.viewer, work.id).catch((error) => void expect(error.status).toBe(404));
  if (!own) return [];
  const text = JSON.stringify(await reviewOf(own.assignment, await overviewFor(own.seat, own.assignment), id));
  // A key may be there only with its explanation, or as the student's own answer.
  for (const [key, question] of text.matchAll(/key-([a-z]+)-\d/g)) {
    if (answers.get(question) !== key) expect(text).toContain(`explains-${question}`);
  }
  return [...new Set(text.match(SECRET))].sort();
}

/** `allowed` is the status of a request that gets past the guard. */
const gets =
  (who, method, path, body?, allowed = 200) =>
  async () => {
    const { status } = await who(method, path, body);
    expect([allowed, 401, 403, 404]).toContain(status);
    return status === allowed;
  };

function* probesOf(term, isThorough) {
  for (const attempt of term.works.flatMap(({ attempts }) => attempts)) {
    if (!attempt.id || !isHandedIn(attempt)) continue;
    const expected = secretsDue(term, attempt).sort();
    yield { kind: 'review', of: nameOf(attempt), expected, fetch: () => secretsInReview(attempt) };
  }
  for (const who of Object.values<{ label }>(term.people)) {
    const expected = !rules.isHeld(term, who, 'lab', 'solutions');
    yield { kind: 'practice solution', of: who.label, expected, fetch: gets(who, 'GET', `${LAB_PATH}/solution`) };
    for (const work of term.works) {
      const of = `${who.label}, ${work.label}`;
      if (isLive(work)) {
        // With no corrections, a preview that is allowed answers that nothing has been changed.
        const fetch = gets(
          who,
          'POST',
          `${pathOf(work)}/regrade/preview`,
          { version: work.version.hash, corrections: [] },
          400,
        );
        // Nothing in a term opens a staff route to others, and the access table tries them all.
        if (isThorough || work.class.staff.includes(who))
          yield { kind: 'regrade preview', of, expected: rules.getsStaffKeys(term, who, work), fetch };
      }
      for (const version of work.kind === 'quiz' ? [] : rules.versionsOf(work)) {
        yield {
          kind: 'assigned solution',
          of: `${of}, version ${version.hash.slice(0, 6)}`,
          expected: rules.getsAssignedSolution(term, who, work, version),
          fetch: gets(who, 'GET', `assignments/${work.id}/versions/${version.hash}/labs/post-letter/solution`),
        };
      }
    }
  }
}

/** Asks for everything that is withheld. What is given is asked for when that is new, and in thorough rounds. */
export async function checkSecrets(term, isThorough, reach) {
  for (const { kind, of, expected, fetch } of probesOf(term, isThorough)) {
    const name = `${kind} for ${of}`;
    const isStillGiven = expected === true && term.verdicts.get(name) === true;
    term.verdicts.set(name, expected);
    if (isStillGiven && !isThorough) continue;
    expect(await fetch(), name).toEqual(expected);
    reach(`${kind}: ${/true|explains/.test(String(expected)) ? 'given' : 'withheld'}`);
  }
}
