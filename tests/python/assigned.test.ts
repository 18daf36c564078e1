import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { saveAnswer, savedAnswers, submitAttempt } from '@/lib/classroom/attempts/answers.ts';
import { gradeLabsUnder } from '@/lib/classroom/attempts/rescore.ts';
import { overviewFor } from '@/lib/classroom/gradebook/overview.ts';
import { reviewOf } from '@/lib/classroom/gradebook/review.ts';
import { attemptWork } from '@/lib/classroom/gradebook/student-work.ts';
import { gradingQueue } from '@/lib/classroom/jobs/grader.ts';
import { shownPaper } from '@/lib/classroom/keys/shown.ts';
import { gradePreview } from '@/lib/classroom/teaching/preview.ts';
import { database } from '@/lib/db/database.ts';
import { codeIn, handedIn, withCode } from '@/lib/quiz/lab-answer.ts';
import { reread, withExamHall } from '../attempts/setting.ts';
import { assign, LETTER_LAB, MIDTERM, solutionOf } from '../support/assignments.ts';

const hall = withExamHall();
const content = mkdtempSync(join(tmpdir(), 'warren-course-'));
const PIKA = process.env.WARREN_PIKA;
const LETTER = 'courses/exam-hall/labs/post-letter';
const STARTER = { 'send.py': 'import pika\n' };

/** With the TTL it meets the hidden goal too. */
const sending = (thing, ttl = { 'x-message-ttl': 60_000 } as object) => ({
  'send.py': `import pika
connection = pika.BlockingConnection()
channel = connection.channel()
channel.queue_declare('${thing}s', durable=True, arguments=${JSON.stringify(ttl)})
channel.basic_publish('', '${thing}s', '${thing}')
connection.close()`,
});

let withoutPython: Awaited<ReturnType<typeof hall.begin>>;

beforeAll(async () => {
  cpSync('tests/fixtures/courses/exam-hall', join(content, 'exam-hall'), { recursive: true });
  vi.stubEnv('WARREN_CONTENT', content);
  withoutPython = await hall.begin();
  for (const [part, files] of Object.entries({ starter: STARTER, solution: sending('parcel') })) {
    const folder = join(content, 'exam-hall/assessments/midterm/labs/send-parcel', part, 'python');
    mkdirSync(folder);
    writeFileSync(join(folder, 'send.py'), files['send.py']);
  }
  gradingQueue();
});
afterEach(() => void vi.stubEnv('WARREN_PIKA', PIKA));
afterAll(() => {
  gradingQueue().stop();
  rmSync(content, { recursive: true });
});

async function scored(attempt) {
  await expect.poll(async () => (await reread(attempt)).points, { timeout: 120_000 }).not.toBeNull();
  return reread(attempt);
}

async function handIn(answer, settings = {}) {
  const begun = await hall.begin(settings);
  await saveAnswer(begun.attempt, 'parcel', { answer, revision: 1 });
  await submitAttempt(begun.attempt);
  return begun;
}

const paperOf = async ({ assignment, attempt }) =>
  (await shownPaper({ assignmentId: assignment.id, hash: assignment.snapshot }, attempt.seed)).labs['send-parcel'];

test('a Python exam answer is graded with hidden goals, and the JavaScript beside it is not', async () => {
  const half = withCode(solutionOf('parcel'), 'python', sending('parcel', {}));
  const whole = withCode({ 'send.js': '' }, 'python', sending('parcel'));
  const backInJavaScript = withCode(half, 'javascript', codeIn(half, 'javascript'));
  const points = [];
  for (const answer of [half, whole, backInJavaScript])
    points.push((await scored((await handIn(answer)).attempt)).points);
  expect(points).toEqual([2, 4, 4]);
}, 180_000);

test('a running attempt has the Python starter and no solution, and its review is in Python', async () => {
  const begun = await hall.begin();
  const solution = `assignments/${begun.assignment.id}/versions/${begun.assignment.snapshot}/labs/send-parcel/solution?language=python`;
  expect((await paperOf(begun)).python).toMatchObject({ starter: STARTER, isOff: false });
  expect(JSON.stringify(await paperOf(begun))).not.toMatch(/basic_publish|sealed/);
  expect((await hall.ada('GET', solution)).status).toBe(403);
  expect((await hall.class.instructor('GET', solution)).body).toEqual({ files: sending('parcel') });

  const answer = withCode(solutionOf('parcel'), 'python', sending('parcel', {}));
  await saveAnswer(begun.attempt, 'parcel', { answer, revision: 1 });
  await submitAttempt(begun.attempt);
  await scored(begun.attempt);
  const inPython = {
    shown: { language: 'python', starter: STARTER },
    submission: { language: 'python', status: 'graded' },
  };
  const overview = await overviewFor(hall.ada.seat, begun.assignment);
  const released = { ...overview, released: { scores: true, answers: true, solutions: true } };
  const forAda = await reviewOf(begun.assignment, released, begun.attempt.id);
  const forStaff = (await attemptWork(hall.class.staff, begun.attempt.id)).answers;
  for (const items of [forAda, forStaff]) {
    const { lab } = items.find(({ id }) => id === 'parcel');
    expect(lab).toMatchObject(inPython);
    expect(lab.submission.files).toEqual(sending('parcel', {}));
  }
});

test('staff preview it in Python', async () => {
  const assignment = await assign(hall.class, MIDTERM);
  const request = {
    version: assignment.snapshot,
    seed: 1,
    answers: { parcel: withCode({}, 'python', sending('parcel')) },
  };
  const preview = () => gradePreview(hall.class.staff.viewer, assignment, request);
  expect((await preview()).score.points).toBe(4);
  vi.stubEnv('WARREN_PIKA', 'off');
  await expect(preview()).rejects.toMatchObject({ status: 409, message: expect.stringContaining('switched off') });
});

test('what was assigned without Python takes none, and each language has the limits of a source', async () => {
  const save = ({ attempt }, answer) => saveAnswer(attempt, 'parcel', { answer, revision: 1 });
  expect((await paperOf(withoutPython)).python).toBeUndefined();
  await expect(save(withoutPython, withCode({}, 'python', STARTER))).rejects.toThrow('JavaScript only');
  const begun = await hall.begin();
  await expect(save(begun, withCode({}, 'python', { '../send.py': '' }))).rejects.toThrow('plain relative');
  await expect(save(begun, withCode({}, 'python', { 'send.py': '#'.repeat(200_001) }))).rejects.toThrow('limit');
  await expect(save(begun, { ':language': 'go' })).rejects.toThrow('JavaScript or Python');
});

test('while Python is off an answer gets no zero, and is graded once it is back', async () => {
  vi.stubEnv('WARREN_PIKA', 'off');
  const begun = await handIn(withCode({}, 'python', sending('parcel')));
  const { submission } = await database();
  const where = { attemptId: begun.attempt.id };
  expect((await paperOf(begun)).python.isOff).toBe(true);
  await gradingQueue().waitFor((await submission.findFirst({ where })).id, 1000);
  expect((await reread(begun.attempt)).points).toBeNull();

  // As after its last try.
  await submission.updateMany({ where, data: { leases: 99, leasedUntil: new Date() } });
  gradingQueue().wake();
  expect(await scored(begun.attempt)).toMatchObject({ unmarked: 1 });

  vi.stubEnv('WARREN_PIKA', PIKA);
  await submission.updateMany({ where, data: { leasedUntil: new Date() } });
  await gradeLabsUnder([begun.attempt.id], begun.assignment.snapshot, { retryFaults: true });
  await expect.poll(() => reread(begun.attempt), { timeout: 60_000 }).toMatchObject({ points: 4, unmarked: 0 });
});

test('a pass that was stored with a ticket and a transcript is graded from its source', async () => {
  const replay = { ticket: 'any', transcript: '{"format":1,"seed":1,"programs":[]}' };
  const send = async (id, files) =>
    (await hall.bo('POST', `${LETTER}/submissions`, { id, language: 'python', files, replay })).body;
  expect(await send('right', sending('letter'))).toMatchObject({ language: 'python', grade: { passed: true } });
  expect((await send('wrong', STARTER)).grade.passed).toBe(false);
});

test('an assigned lesson counts that pass', async () => {
  const { id } = await assign(hall.class, { kind: 'lesson', id: 'letters' });
  await hall.bo('POST', `${LETTER}/submissions`, { id: 'again', language: 'python', files: sending('letter') });
  const find = async () =>
    (await database()).attempt.findFirst({ where: { assignmentId: id, seatId: hall.bo.seat.id } });
  await expect.poll(async () => (await find())?.points, { timeout: 60_000 }).toBeGreaterThan(0);
  const { lab } = (await attemptWork(hall.class.staff, (await find()).id)).answers.find((answer) => answer.lab);
  expect(lab).toMatchObject({ shown: { language: 'python' }, submission: { files: sending('letter') } });
});

test('practice code carries over in both languages, and the later is handed in', async () => {
  const drafts = { javascript: solutionOf('letter'), python: sending('letter') };
  for (const [language, files] of Object.entries(drafts)) {
    const saved = await hall.ada('PUT', `${LETTER}/drafts/${language}`, { files, revision: 'a.1', base: null });
    expect(saved.status).toBe(200);
  }
  const { answer } = (await savedAnswers((await hall.begin({}, LETTER_LAB)).attempt))['lab-post-letter'];
  expect(handedIn(answer)).toEqual({ language: 'python', files: drafts.python });
  expect(codeIn(answer, 'javascript')).toEqual(drafts.javascript);
});
