import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { loadSnapshot } from '@/lib/classroom/assignments/snapshots.ts';
import { restore } from '@/lib/db/backup.ts';
import { database } from '@/lib/db/database.ts';
import { visitor, withFreshSite } from '../support/api.ts';
import { RELEASES } from '../support/releases.ts';
import { tempFolder } from '../support/temp-folder.ts';
import { copyOf } from './setting.ts';

withFreshSite();

test('a lab that release 0.1.0 assigned is held in a copy of its course', async () => {
  await restore(join(tempFolder({ old: gunzipSync(readFileSync(join(RELEASES, '0.1.0.db.gz'))) }), 'old'));
  const { assignment } = await database();
  const { id, snapshot } = await assignment.findFirstOrThrow({ where: { source: { contains: '"kind":"lab"' } } });
  const [lab] = Object.keys((await loadSnapshot(snapshot)).labs);
  copyOf('rabbitmq', 'ours');
  const status = async () => (await visitor()('GET', `courses/ours/labs/${lab}/solution`)).status;

  await assignment.updateMany({ data: { archivedAt: new Date() } });
  expect(await status()).toBe(200);
  await assignment.update({ where: { id }, data: { archivedAt: null, opensAt: null, closesAt: null, rules: '{}' } });
  expect(await status()).toBe(403);
});
