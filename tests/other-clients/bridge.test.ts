import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { Bridge } from '@/lib/hosts/process/bridge.ts';

test('a node that is down resets a connection only once the client has spoken', async () => {
  const server = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const client = connect(server.address().port, '127.0.0.1');
  const [accepted] = await once(server, 'connection');
  const down = {
    connect(_port, link) {
      link.closed('refused');
      return { close() {} };
    },
  };
  new Bridge(accepted, down, 5672, { inTime: (action) => action(), sent() {}, received() {}, closed() {} });
  expect(accepted.destroyed).toBe(false);
  client.write('AMQP');
  expect((await once(client, 'error'))[0].code).toBe('ECONNRESET');
});
