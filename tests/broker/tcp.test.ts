import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { connect } from 'amqplib';
import fc from 'fast-check';
import { expect, it, onTestFinished, vi } from 'vitest';
import { answer } from '@/lib/hosts/tcp/console.ts';
import { TcpBroker } from '@/lib/hosts/tcp/server.ts';
import { nearly, runs } from './mutation.ts';

async function occupiedPort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { port: server.address().port, free: () => once(server.close(), 'close') };
}

async function serve() {
  const { port, free } = await occupiedPort();
  await free();
  const server = new TcpBroker(port);
  await server.listen();
  onTestFinished(() => server.close());
  const open = async (query = '') => {
    const connection = await connect(`amqp://127.0.0.1:${port}${query}`, { noDelay: true });
    connection.on('error', () => {});
    return { connection, channel: await connection.createConfirmChannel() };
  };
  return { server, open, type: (line) => answer(server, line, new Map()) };
}

it('skips time for TTLs without missing heartbeats', async () => {
  const { open, type } = await serve();
  const { channel } = await open('?heartbeat=30');
  await channel.assertQueue('q', { messageTtl: 3_600_000 });
  channel.sendToQueue('q', Buffer.from('a'));
  await channel.waitForConfirms();
  expect(await type('advance 3600000')).toBe('ok');
  expect((await channel.checkQueue('q')).messageCount).toBe(0);
});

it('closes the port of a node that is down', async () => {
  const { open, type } = await serve();
  await type('kill-node 1');
  await expect(open()).rejects.toThrow('ECONNREFUSED');
  await type('start-node 1');
  expect(await (await open()).channel.assertQueue('q')).toMatchObject({ queue: 'q' });
});

it('keeps messages in the queue while their consumer does not read', async () => {
  const { server, open } = await serve();
  const [writer, reader] = [await open(), await open()];
  const total = 400;
  let received = 0;
  await writer.channel.assertQueue('q');
  await reader.channel.consume('q', () => received++, { noAck: true });
  const { stream } = reader.connection.connection;
  const read = vi.spyOn(stream, 'read').mockReturnValue(null);
  for (let count = 0; count < total; count++) writer.channel.sendToQueue('q', Buffer.alloc(100_000));
  await writer.channel.waitForConfirms();
  expect(server.broker.core.queues.get('q').counts().messages).toBeGreaterThan(total / 2);
  read.mockRestore();
  stream.emit('readable');
  await vi.waitFor(() => expect(received).toBe(total), 50_000);
});

it('stops reading from a blocked publisher, and takes all of it when the alarm clears', async () => {
  const { server, open, type } = await serve();
  const { connection, channel } = await open();
  await channel.assertQueue('q');
  expect(await type('raise-alarm disk')).toBe('ok');
  const total = 300;
  for (let count = 0; count < total; count++) channel.sendToQueue('q', Buffer.alloc(100_000));
  expect(await once(connection, 'blocked')).toEqual(['low on disk']);
  const [socket] = server.sockets;
  await vi.waitFor(() => expect(socket.readableLength).toBeGreaterThanOrEqual(socket.readableHighWaterMark), 10_000);
  expect(socket.bytesRead).toBeLessThan(300_000);
  await type('clear-alarm disk');
  await channel.waitForConfirms();
  expect((await channel.checkQueue('q')).messageCount).toBe(total);
});

it.each([
  ['raise-alarm cpu', 'error: raise-alarm takes "memory" or "disk"'],
  ['reboot', 'error: there is no command "reboot"'],
  ['stop-node 2', 'error: stop-node takes one whole number from 1 to 1'],
  ['advance soon', 'error: advance takes one whole number'],
  ['restart now', 'error: restart takes no arguments'],
  ['rabbitmqctl purge_queue missing', 'was not found\nerror'],
])('answers %s with an error', async (line, expected) => {
  expect(await (await serve()).type(line)).toContain(expected);
});

it('ends its answer to any damaged line with ok or an error', async () => {
  const { open, type } = await serve();
  const valid = ['restart', 'kill-node 1', 'start-node 1', 'lose-confirm', 'advance 1000', 'rabbitmqctl list_queues'];
  const lines = nearly(valid, [...' \t-.09e\'"', '9'.repeat(20), 'constructor']);
  const answers = async (line) => void expect((await type(line)).split('\n').at(-1)).toMatch(/^(ok|error: .+)$/);
  await fc.assert(fc.asyncProperty(lines, answers), { seed: 5, numRuns: runs(300) });
  await type('start-node 1');
  expect(await (await open()).channel.assertQueue('q')).toMatchObject({ queue: 'q' });
});

it('says so when its port is taken', async () => {
  const { port, free } = await occupiedPort();
  onTestFinished(free);
  const child = spawn(process.execPath, ['bin/warren.mjs', 'broker', '--port', `${port}`]);
  const lines = [];
  createInterface({ input: child.stderr }).on('line', (line) => lines.push(line));
  expect((await once(child, 'close'))[0]).toBe(2);
  expect(lines.at(-1)).toBe(`warren broker: cannot listen on 127.0.0.1:${port}: the port is in use`);
});
