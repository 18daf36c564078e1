// What each lab's solution must bring about on a real broker, and what its starter must get wrong there.
import assert from 'node:assert/strict';
import { peek } from './peer.mjs';

const bodies = (messages) => messages.map(({ content }) => JSON.parse(content));
const itemsIn = async (stage, queue) => bodies(await peek(stage.liveUrl, queue));
const printed = (stage, name) => stage.programs[name].flatMap(({ stdout }) => stdout.split('\n').filter(Boolean));

async function queueNames({ broker }) {
  const { lines } = await broker.ctl(['-s', 'list_queues', 'name']);
  return lines.sort();
}

export const LABS = {
  'queue-properties/labs/right-lifetimes': {
    async solution(stage, story, { day, night }) {
      await stage.play(story, {
        closed: async () => assert.deepEqual(await queueNames(stage), ['invoices']),
        dawn: async () => assert.deepEqual(await itemsIn(stage, 'invoices'), night),
      });
      const invoiced = [...day, ...night].map(({ id }) => `Invoiced ${id}`);
      assert.deepEqual(printed(stage, 'invoicer'), invoiced);
      assert.deepEqual(await itemsIn(stage, 'invoices'), []);
      const shown = day.map(({ quantity, product }) => `${quantity} x ${product}`);
      for (const screen of ['kitchen-screen', 'counter-screen']) assert.deepEqual(printed(stage, screen), shown);
    },
  },

  'persistence/labs/orders-survive': {
    async solution(stage, story, { morning, evening }) {
      await stage.play(story, { restarted: async () => assert.deepEqual(await itemsIn(stage, 'orders'), morning) });
      assert.deepEqual(await itemsIn(stage, 'orders'), [...morning, ...evening]);
      for (const { exitCode } of stage.programs.checkout) assert.equal(exitCode, 0);
    },
    async starter(stage, story) {
      await stage.play(story, { restarted: async () => assert.deepEqual(await itemsIn(stage, 'orders'), []) });
      assert.deepEqual(await itemsIn(stage, 'orders'), []);
    },
  },

  'message-ttl/labs/stale-quotes': {
    async solution(stage, story, { stale, fresh }) {
      await stage.play(story);
      assert.deepEqual(stage.peers.trader.received, fresh);
      const deadLetters = await peek(stage.liveUrl, 'quotes.stale');
      assert.deepEqual(bodies(deadLetters), stale);
      for (const { properties } of deadLetters) assert.equal(properties.headers['x-death'][0].reason, 'expired');
    },
  },

  'queue-types/labs/lose-a-node': {
    async solution(stage, story, { before, after }) {
      await stage.play(story);
      const orders = [...before, ...after];
      assert.deepEqual(stage.peers.shop.confirmed, orders);
      assert.deepEqual(stage.peers.packer.received, orders);
      assert.deepEqual(await itemsIn(stage, 'shipments'), []);
      const ledger = orders.map(({ id, quantity, product }) => `${id}: ${quantity} x ${product}`);
      for (const audit of ['first-audit', 'second-audit']) assert.deepEqual(printed(stage, audit), ledger);
    },
    async starter(stage, story, { before }) {
      await assert.rejects(stage.play(story), /nacked/);
      assert.deepEqual(stage.peers.shop.confirmed, before);
    },
  },
};
