import { expect, test } from 'vitest';
import { database } from '@/lib/db/database.ts';
import { withinOneRow } from '@/lib/db/options.ts';
import { withFreshSite } from '../support/api.ts';

withFreshSite();

test('transactions within one row run side by side, and any other waits for them', async () => {
  const db = await database();
  const order = [];
  let whole: Promise<unknown>;
  await db.$transaction(async () => {
    await db.$transaction(async () => order.push('beside'), withinOneRow());
    whole = db.$transaction(async () => order.push('after'));
    const waiting = () => db.$queryRaw`SELECT 1 FROM pg_locks JOIN pg_database ON oid = database
      WHERE locktype = 'advisory' AND NOT granted AND datname = current_database()`;
    await expect.poll(waiting, { timeout: 15_000 }).toHaveLength(1);
    order.push('first');
  }, withinOneRow());
  await whole;
  expect(order).toEqual(['beside', 'first', 'after']);
});
