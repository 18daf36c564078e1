import { join } from 'node:path';
import { test } from '@playwright/test';

async function siteDatabase() {
  const { openSqlite } = await import('../../lib/db/sqlite.ts');
  return openSqlite(join(test.info().config.webServer.env.TEST_DATA, 'warren.db'));
}

/** For one assignment only, since other tests share the site. */
export async function recordOutage(minutes: number, assignmentId: string) {
  const db = await siteDatabase();
  await db.outage.create({ data: { assignmentId, from: new Date(Date.now() - minutes * 60_000), to: new Date() } });
  await db.$disconnect();
}

/** Moves an assignment's running attempts into the past. The site's own clock then ends those that are overdue. */
export async function letMinutesPass(minutes: number, assignmentId: string) {
  const db = await siteDatabase();
  const earlier = (time: Date | null) => time && new Date(time.getTime() - minutes * 60_000);
  const running = await db.attempt.findMany({ where: { assignmentId, state: 'running' } });
  for (const { id, startedAt, savedAt, endsAt } of running) {
    const data = { startedAt: earlier(startedAt), savedAt: earlier(savedAt), endsAt: earlier(endsAt) };
    await db.attempt.update({ where: { id }, data });
  }
  await db.$disconnect();
}
