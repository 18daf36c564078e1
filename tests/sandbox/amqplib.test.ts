import { expect, test } from 'vitest';
import { playStory } from '../../lib/grader/story/play.ts';
import { advance, restartBroker, start } from '../../lib/grader/story/steps.ts';
import { loadRuntime } from '../../lib/hosts/node/runtime.ts';
import { runPrograms } from '../support/sandbox.ts';

const OPEN = `import amqp from 'amqplib';
const connection = await amqp.connect(process.env.AMQP_URL);
const channel = await connection.createChannel();`;

const linesOf = (log, type) => log.events.filter((event) => event.type === type).map((event) => event.site?.line);

test('the promise API publishes and consumes, and each event knows its line', async () => {
  const { stdout, log, program } = await runPrograms(`${OPEN}
    channel.assertExchange('logs', 'fanout');
    await channel.assertQueue('work');
    channel.sendToQueue('work', Buffer.from('größe'), { headers: { tries: 1 } });
    await channel.consume('work', async (message) => {
      console.log(message.content.toString(), message.properties.headers);
      channel.ack(message);
      await channel.close();
      await connection.close();
    });`);
  expect(stdout).toBe('größe { tries: 1 }\n');
  expect(program).toMatchObject({ outcome: 'exited', exitCode: 0 });
  const types = [
    'connection-opened',
    'exchange-declared',
    'queue-declared',
    'published',
    'consumer-started',
    'removed',
  ];
  expect(types.flatMap((type) => linesOf(log, type))).toEqual([2, 4, 5, 6, 7, 9]);
});

test('the callback API serves a request from a second program', async () => {
  const open = (body) => `require('amqplib/callback_api').connect('amqp://localhost', (error, connection) => {
    connection.createChannel((error, channel) => { ${body} }); });`;
  const { stdout, log } = await runPrograms(
    {
      'server.js': open(`channel.assertQueue('rpc'); channel.consume('rpc', (request) => {
        const { replyTo, correlationId } = request.properties;
        channel.sendToQueue(replyTo, Buffer.from(String(request.content * 2)), { correlationId }); channel.ack(request); });`),
      'client.js': open(`channel.assertQueue('', { exclusive: true }, (error, { queue }) => {
        channel.consume(queue, (reply) => { console.log(reply.properties.correlationId, \`\${reply.content}\`); connection.close(); }, { noAck: true });
        channel.sendToQueue('rpc', Buffer.from(process.argv[2]), { replyTo: queue, correlationId: 'c1' }); });`),
    },
    { entries: ['server.js', { file: 'client.js', args: ['21'] }] },
  );
  expect(stdout).toBe('c1 42\n');
  expect(log.programs.map(({ outcome }) => outcome)).toEqual(['idle', 'exited']);
});

test("a refusal keeps RabbitMQ's words, and points at the call", async () => {
  const { program } = await runPrograms(`${OPEN}
    await channel.assertQueue('q', { durable: true });
    await channel.assertQueue('q', { durable: false });`);
  expect(program.error.message).toContain("PRECONDITION_FAILED - inequivalent arg 'durable' for queue 'q'");
  expect(program.error.frames).toMatchObject([{ file: 'main.js', line: 5 }]);
});

test('a refused publish is pointed at, although nothing awaited it', async () => {
  const { program } = await runPrograms(`${OPEN}\nchannel.publish('nowhere', '', Buffer.from('a'));`);
  expect(program.error).toMatchObject({ message: expect.stringContaining('NOT_FOUND'), frames: [{ line: 4 }] });
});

test('a wrong port is refused at the line that connects', async () => {
  const { program } = await runPrograms(`\nawait require('amqplib').connect('amqp://localhost:15672');`);
  expect(program.error).toMatchObject({ message: 'connect ECONNREFUSED 127.0.0.1:15672', frames: [{ line: 2 }] });
});

test('exiting right after a publish loses it, as under Node', async () => {
  const { history } = await runPrograms(
    `${OPEN} await channel.assertQueue('q'); channel.sendToQueue('q', Buffer.from('a')); process.exit(0);`,
  );
  expect([history.queues.size, history.messages.size]).toEqual([1, 0]);
});

test('a run waits for a TTL, and heartbeats keep its connection open meanwhile', async () => {
  const { stdout, log } = await runPrograms(`${OPEN.replace('AMQP_URL', "AMQP_URL + '?heartbeat=5'")}
    await channel.assertQueue('dead');
    await channel.assertQueue('q', { messageTtl: 600000, deadLetterExchange: '', deadLetterRoutingKey: 'dead' });
    await channel.consume('dead', (message) => console.log(message.properties.headers['x-first-death-reason']));
    channel.sendToQueue('q', Buffer.from('a'));`);
  expect(stdout).toBe('expired\n');
  expect(Math.round(log.endedAt / 1000)).toBe(600);
});

test('a program can reconnect after a restart', async () => {
  const files = {
    'main.js': `async function connect() {
        try {
          const connection = await require('amqplib').connect();
          console.log('up');
          connection.on('close', (error) => { console.log(error.code); setTimeout(connect, 1500); });
        } catch (error) { console.log(error.code); setTimeout(connect, 1500); }
      }
      connect();`,
  };
  const { log } = await playStory([start('main'), restartBroker(), advance(5000)], {
    runtime: await loadRuntime(),
    files,
    seed: 1,
  });
  expect(log.output.map(({ text }) => text).join('')).toBe('up\n320\nECONNREFUSED\nup\n');
});
