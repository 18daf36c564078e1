import { describe, expect, test } from 'vitest';
import { arrange, declareQueue, publish, run } from '../../lib/grader/lab-api.ts';
import { judge } from './judge.ts';

const JOBS = ['a', 'b', 'c', 'd'];

function judgeWorker(body, check) {
  const worker = `import amqp from 'amqplib';
    const connection = await amqp.connect('amqp://localhost');
    const channel = await connection.createConfirmChannel();
    const other = await connection.createChannel();
    const answer = (job, on = channel) => on.sendToQueue('done', Buffer.from('did ' + job.content), { persistent: true });
    ${body}`;
  const steps = [
    arrange('Set up', [declareQueue('jobs'), declareQueue('done'), publish(JOBS, { key: 'jobs' })]),
    run('worker'),
  ];
  return judge(steps, ({ program }) => check(program('worker')), { 'worker.js': worker });
}

describe('heldAtMost', () => {
  test.each([
    ["await channel.prefetch(2); channel.consume('jobs', (job) => channel.ack(job));", true, '2'],
    ["await channel.prefetch(3); channel.consume('jobs', (job) => channel.ack(job));", false, '3 at once'],
    ["await channel.prefetch(2); channel.consume('jobs', () => {}, { noAck: true });", false, 'no limit'],
    ["for (let job; (job = await channel.get('jobs')); ) channel.ack(job);", true, '1'],
    ["while (await channel.get('jobs', { noAck: true }));", false, 'no limit'],
  ])('%s', async (body, met, seen) => {
    expect(await judgeWorker(body, (worker) => worker.heldAtMost(2))).toMatchObject({ met, seen });
  });
});

describe('answeredBeforeAck', () => {
  const answered = (options) => (worker) => worker.answeredBeforeAck(JOBS, (job) => `did ${job}`, options);
  const handling = (steps, options = '{}') => `channel.consume('jobs', async (job) => { ${steps} }, ${options});`;

  test.each([
    ['answer(job); channel.ack(job);', {}],
    ['answer(job, other); channel.ack(job);', {}],
    ['answer(job); await channel.waitForConfirms(); channel.ack(job);', { confirmed: true }],
  ])('is met by %s', async (steps, options) => {
    expect((await judgeWorker(handling(steps), answered(options))).met).toBe(true);
  });

  test.each([
    [handling('channel.ack(job); answer(job);'), {}, 'before publishing'],
    [handling('channel.ack(job);'), {}, 'before publishing'],
    [handling('answer(job);', '{ noAck: true }'), {}, 'automatic acknowledgement'],
    [handling('answer(job); channel.ack(job);'), { confirmed: true }, 'before the broker had confirmed'],
  ])('is missed by %s', async (body, options, why) => {
    expect(await judgeWorker(body, answered(options))).toMatchObject({ met: false, why: expect.stringContaining(why) });
  });
});

describe('spentAtLeast', () => {
  const wait = (ms) => `await new Promise((resolve) => setTimeout(resolve, ${ms}));`;
  const handling = (steps) => `channel.consume('jobs', async (job) => { ${steps} channel.ack(job); });`;

  test.each([
    ['answers after the work', handling(`${wait(1000)} answer(job);`), true],
    ['cuts the work short', handling(`${wait(900)} answer(job);`), false],
    ['answers, and then works', handling(`answer(job); ${wait(1000)}`), false],
    ['answers a job that it was never given', `${wait(2000)} answer({ content: 'a' });`, false],
  ])('a worker that %s', async (_, body, met) => {
    expect((await judgeWorker(body, (worker) => worker.spentAtLeast(1000, JOBS, (job) => `did ${job}`))).met).toBe(met);
  });
});
