import { randomBytes, randomUUID } from 'node:crypto';
import { statfsSync } from 'node:fs';
import { databaseUrl, dataDir } from '../hosts/node/settings.ts';
import { database } from './database.ts';
import { withinOneRow } from './options.ts';
import { recentFailures } from './recent-failures.ts';

/** As text, it is as long as the largest source that a student can save. It is random, so that it is not compressed. */
const LARGE_BYTES = 150_000;
const LEAST_FREE_BYTES = 1_000_000;

/** SQLite writes over its old log for a while before it needs more room, so its disk is full before any save fails. */
function refuseIfDiskIsFull(): void {
  const { blocks, bfree, bavail, bsize } = statfsSync(dataDir());
  const free = (process.getuid?.() === 0 ? bfree : bavail) * bsize;
  // Some network file systems report no size at all.
  if (blocks > 0 && free < LEAST_FREE_BYTES) throw new Error('The disk is full.');
}

/**
 * Writes as a save does, and leaves nothing behind. On a full disk a small row may still fit into a page that has a gap,
 * so once the disk has refused any write, only a large one shows that it has room again.
 */
export async function checkWriting(): Promise<void> {
  const db = await database();
  if (!databaseUrl()) refuseIfDiskIsFull();
  const recent = recentFailures();
  const { lacksRoom, last } = recent;
  const key = `health:${randomUUID()}`;
  const value = lacksRoom ? randomBytes(LARGE_BYTES).toString('base64') : '';
  await db.$transaction(async ({ setting }) => {
    await setting.createMany({ data: { key, value } });
    await setting.deleteMany({ where: { key } });
  }, withinOneRow());
  if (lacksRoom && recent.last === last) recent.lacksRoom = false;
}
