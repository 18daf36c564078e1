import { join } from 'node:path';
import { test } from '@playwright/test';

/** Moves an assignment's running attempts into the past. The site's own clock then ends those that are overdue. */
export async function letMinutesPass(minutes: number, assignmentId: string) {
  const { openSqlite } = await import('../../lib/db/sqlite.ts');
  const db = await openSqlite(join(test.info().config.webServer.env.TEST_DATA, 'warren.db'));
  const earlier = (time: Date | null) => time && new Date(time.getTime() - minutes * 60_000);
  const running = await db.attempt.findMany({ where: { assignmentId, state: 'running' } });
  for (const { id, startedAt, savedAt, endsAt } of running) {
    const data = { startedAt: earlier(startedAt), savedAt: earlier(savedAt), endsAt: earlier(endsAt) };
    await db.attempt.update({ where: { id }, data });
  }
  await db.$disconnect();
}
