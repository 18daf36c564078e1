import { readFileSync } from 'node:fs';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { leaseNext, record } from '@/lib/classroom/grading/leases.ts';
import { GradingQueue } from '@/lib/classroom/grading/queue.ts';
import { storeSubmission } from '@/lib/classroom/grading/submissions.ts';
import { gradingQueue } from '@/lib/classroom/jobs/grader.ts';
import { database } from '@/lib/db/database.ts';
import { runtimeVersion } from '@/lib/hosts/pool/grader-pool.ts';
import { student, withFreshSite } from '../support/api.ts';

withFreshSite();

const ROUTE = 'courses/workbench/labs/keep-orders/submissions';
const source = (part) => ({
  'checkout.js': readFileSync(`tests/fixtures/courses/workbench/restart/labs/keep-orders/${part}/checkout.js`, 'utf8'),
});

describe('through the route', () => {
  afterAll(() => gradingQueue().stop());

  async function graded(call, request) {
    await call('POST', ROUTE, request);
    const latest = async () => (await call('GET', ROUTE)).body[0];
    await expect.poll(latest, { timeout: 40_000 }).toMatchObject({ status: 'graded' });
    return latest();
  }

  test('a request that claims a pass with failing source records a fail', async () => {
    const call = await student('claimer');
    const claim = { passed: true, seed: 7 };
    const submission = await graded(call, { id: 'a', files: source('starter'), claim, ...claim, grade: claim });
    expect(submission.grade).toMatchObject({ passed: false, goals: [{ met: true }, { met: false }] });
    expect(submission.seed).not.toBe(7);
    expect((await call('GET', 'progress')).body.passedLabs).toEqual({});
  });

  test('a pass is stored once with all that decided it, and outlives a later fail', async () => {
    const call = await student('solver');
    const request = { id: 'b', files: source('solution') };
    const [submission] = await Promise.all([graded(call, request), graded(call, request)]);
    expect(await (await database()).submission.findMany({ where: { requestId: 'b' } })).toMatchObject([
      {
        passed: true,
        leases: 1,
        seed: submission.grade.seed,
        labVersion: expect.any(String),
        runtimeVersion: runtimeVersion(),
      },
    ]);
    expect((await call('POST', ROUTE, { id: 'b', files: source('starter') })).status).toBe(400);
    await graded(call, { id: 'c', files: source('starter') });
    expect((await call('GET', 'progress')).body.passedLabs).toEqual({ 'workbench/keep-orders': true });
    expect((await (await student('nosy'))('GET', ROUTE)).body).toEqual([]);
  });
});

describe('the queue', () => {
  const outcome = (passed) => ({ grade: { passed, seed: 1, goals: [], labFault: null } });
  const reread = async ({ id }) => (await database()).submission.findUnique({ where: { id } });
  const change = async ({ id }, data) => (await database()).submission.update({ where: { id }, data });

  async function store(userId, id) {
    const create = { id: userId, name: userId, username: userId, email: userId };
    await (await database()).user.upsert({ where: { id: userId }, create, update: {} });
    return storeSubmission({ userId, course: 'c', lab: 'l' }, { id, language: 'javascript', files: {} });
  }

  function start(grade) {
    const queue = new GradingQueue(grade);
    onTestFinished(() => queue.stop());
    queue.wake();
  }

  const settled = (row, expected) => expect.poll(() => reread(row), { timeout: 30_000 }).toMatchObject(expected);

  test('takes over what a crashed grader held, and ignores its late result', async () => {
    const row = await store('crashed', 'a');
    const leases = await Promise.all([leaseNext([]), leaseNext([])]);
    expect(leases.filter(Boolean)).toHaveLength(1);
    await change(row, { leasedUntil: new Date(0) });
    start(async () => {
      await record(leases.find(Boolean), outcome(false));
      return outcome(true);
    });
    await settled(row, { status: 'graded', passed: true, leases: 2, seed: row.seed });
  });

  test("one student's backlog does not hold up another, and has a limit", async () => {
    const backlog = [];
    for (let count = 0; count < 20; count++) backlog.push(await store('eager', `n${count}`));
    await expect(store('eager', 'one-more')).rejects.toMatchObject({ status: 429 });
    const other = await store('patient', 'a');
    let release: () => void;
    const held = new Promise<void>((resolve) => {
      release = resolve;
    });
    start(async ({ userId }) => (userId === 'eager' ? held.then(() => outcome(true)) : outcome(true)));
    await settled(other, { status: 'graded' });
    release();
    for (const row of backlog) await settled(row, { status: 'graded' });
  });

  test('one student may send 60 submissions a minute, and a repeat of one is not refused', async () => {
    const { submission } = await database();
    const where = { userId: 'rapid' };
    for (let count = 0; count < 60; count++) await change(await store('rapid', `n${count}`), { status: 'graded' });
    await submission.updateMany({ where, data: { receivedAt: new Date() } });
    await expect(store('rapid', 'one-more')).rejects.toMatchObject({
      status: 429,
      message: expect.stringContaining('within a minute'),
    });
    await store('rapid', 'n0');
    await submission.updateMany({ where, data: { receivedAt: new Date(Date.now() - 61_000) } });
    await change(await store('rapid', 'one-more'), { status: 'graded' });
  });

  test('on shutdown it finishes what it can, and hands the rest back at once', async () => {
    const [quick, slow] = [await store('quick', 'a'), await store('slow', 'a')];
    let finish: () => void;
    const stopping = new Promise<void>((resolve) => {
      finish = resolve;
    });
    const queue = new GradingQueue(({ userId }) =>
      userId === 'quick' ? stopping.then(() => outcome(true)) : new Promise(() => {}),
    );
    queue.wake();
    for (const row of [quick, slow]) await settled(row, { leases: 1 });
    const waiting = queue.waitFor(slow.id, 600_000);
    const drained = queue.drain(300);
    finish();
    await Promise.all([drained, waiting]);
    await settled(quick, { status: 'graded' });
    const taken = await leaseNext([]);
    expect(taken).toMatchObject({ id: slow.id, leases: 2 });
    await record(taken, outcome(true));
  });

  test('a submission that keeps failing the grader is our fault, not a fail', async () => {
    const row = await store('unlucky', 'a');
    await change(row, { leases: 5 });
    const grade = vi.fn();
    start(grade);
    await settled(row, { status: 'faulted', passed: false });
    expect(grade).not.toHaveBeenCalled();
  });
});
