// Each action does one thing to both the product and the model, and names its outcome. One that cannot be done now gives nothing.
import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import * as rules from './model/attempts.ts';
import { isHeld } from './model/release.ts';
import { FILES, LAB, LAB_PATH, SELF_CHECK } from './term.ts';

const canReach = ({ work, seat }) => rules.isLive(work) && !seat.isRemoved;
export const nameOf = ({ work, seat, number = undefined }) =>
  `${seat.person.label}, ${work.label}${number === undefined ? '' : `, attempt ${number}`}`;

/** Usually one that is running, and now and then one whose page was left open. */
function anAttempt(term, isWanted) {
  const all = term.works.flatMap(({ attempts }) => attempts.filter(({ number }) => number > 0));
  return term.pick(term.chance(0.9) ? all.filter(({ state }) => state === 'running').filter(isWanted) : all);
}

export async function open(term) {
  const all = term.works.flatMap((work) => work.class.seats.map((seat) => ({ work, seat })));
  const isOpen = ({ work, seat }) => {
    const { opens, closes } = rules.termsOf(work, seat);
    return opens <= term.now && term.now < closes && rules.attemptsLeft(work, seat) > 0 && !rules.runningOf(work, seat);
  };
  const returning = all.filter(isOpen).filter(({ work, seat }) => rules.attemptsOf(work, seat).length > 0);
  const lapsed = returning.filter(({ work, seat }) => rules.attemptsOf(work, seat).at(-1).state === 'lapsed');
  const chosen =
    (term.chance(0.5) && term.pick(lapsed)) ||
    term.pick(term.pick([all, all.filter(isOpen), all.filter(isOpen), returning, returning]));
  if (!chosen) return;
  const { work, seat } = chosen;
  const number = Math.max(1, rules.nextNumber(work, seat) + (term.chance(0.1) ? term.pick([-1, 1]) : 0));
  term.log.push(`open: ${nameOf({ work, seat, number })}`);
  const reply = await seat.person('POST', `assignments/${work.id}/attempts`, { number });
  const wasLapsed = rules.attemptsOf(work, seat).at(-1)?.state === 'lapsed';
  const attempt = canReach(chosen) && rules.start(work, seat, number, term.now);
  expect(reply.status).toBe(attempt ? 200 : canReach(chosen) ? 409 : 404);
  if (!attempt) return 'refused';
  const isNew = !attempt.id;
  // Some students look, or scribble in a later attempt, and never submit.
  attempt.isLeft = term.chance(attempt.number > 1 ? 0.6 : 0.2);
  attempt.id ??= reply.body.id;
  attempt.revisions ??= new Map([...attempt.answers.keys()].map((id) => [id, 1]));
  expect(reply.body).toEqual({ id: attempt.id, number: attempt.number });
  if (isNew) return attempt.answers.size ? 'carried over' : 'started';
  return wasLapsed && attempt.state === 'running' ? 'resumed' : 'repeated';
}

const answersTo = ({ id, type }) =>
  ({
    text: [`key-${id}-1`, `key-${id}-1`, `key-${id}-2`, 'wrong', ''],
    open: ['Because.', 'It depends.', ''],
    lab: Object.keys(FILES),
    'self-check': [true],
  })[type];

export async function save(term) {
  const attempt = anAttempt(term, ({ isLeft, number }) => !isLeft || number > 1);
  if (!attempt) return;
  const question = term.pick(attempt.version.questions);
  const answer = term.pick(answersTo(question).filter((each) => each !== attempt.answers.get(question.id)));
  if (answer === undefined) return;
  term.log.push(`save: ${nameOf(attempt)}, ${question.id} = ${answer}`);
  const base = attempt.revisions.get(question.id) ?? 0;
  const body = { answer: question.type === 'lab' ? FILES[answer] : answer, writer: 'page', base, revision: base + 1 };
  const reply = await attempt.seat.person('PUT', `attempts/${attempt.id}/answers/${question.id}`, body);
  if (!canReach(attempt) || !rules.save(attempt, question.id, answer, term.now)) {
    expect(canReach(attempt) ? [409] : [403, 404]).toContain(reply.status);
    return 'refused';
  }
  expect(reply.body).toEqual({ saved: true, revision: base + 1 });
  attempt.revisions.set(question.id, base + 1);
  return 'saved';
}

export async function submit(term) {
  const attempt = anAttempt(term, ({ isLeft }) => !isLeft);
  if (!attempt) return;
  term.log.push(`submit: ${nameOf(attempt)}`);
  const reply = await attempt.seat.person('POST', `attempts/${attempt.id}/submit`, {});
  expect(reply.status === 200).toBe(canReach(attempt));
  const before = attempt.state;
  if (canReach(attempt)) rules.submit(attempt, term.now);
  return before === 'running' && attempt.state === 'submitted' ? 'submitted' : 'ignored';
}

export async function practise(term) {
  if (term.works.every(({ kind }) => kind === 'quiz')) return;
  const who = term.pick(term.classes.flatMap(({ seats }) => seats)).person;
  const [what, program] = [term.pick(['draft', 'run', 'self-check']), term.pick(Object.keys(FILES))];
  // No two things are done in one millisecond, so that they have an order.
  term.setClock(term.now + 1);
  term.log.push(`practise: ${who.label}, ${what}, ${program}`);
  const done = ({ id }) => who.done.has(id) || who.done.set(id, term.now);
  if (what === 'draft') {
    const revisions = { base: who.drafts ? `page.${who.drafts}` : null, revision: `page.${who.drafts + 1}` };
    if (who.draft === program) return 'draft';
    const reply = await who('PUT', `${LAB_PATH}/drafts/javascript`, { files: FILES[program], ...revisions });
    expect(reply.body.saved).toBe(true);
    Object.assign(who, { draft: program, drafts: who.drafts + 1 });
  } else if (what === 'run') {
    const { body } = await who('POST', `${LAB_PATH}/submissions`, { id: randomUUID(), files: FILES[program] });
    const isUnnamed = isHeld(term, who, 'lab', 'answers');
    expect(JSON.stringify(body).includes('sealed-goal'), 'whether the hidden goal shows').toBe(!isUnnamed);
    if (program === 'whole') done(LAB);
  } else {
    const answer = { id: randomUUID(), question: SELF_CHECK.id, answer: false };
    expect((await who('POST', 'courses/exam-hall/quizzes/letters/answers', answer)).status).toBe(200);
    done(SELF_CHECK);
  }
  return what;
}
