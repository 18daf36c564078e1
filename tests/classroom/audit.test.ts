import { expect, test } from 'vitest';
import { audit } from '@/lib/classroom/classes/audit.ts';
import { database } from '@/lib/db/database.ts';
import { withFreshSite } from '../support/api.ts';

withFreshSite();

test('many changes at once are each kept as text, in order, with one actor and one time', async () => {
  const db = await database();
  const changes = Array.from({ length: 450 }, (_, n) => ({
    action: 'score.regrade',
    summary: `O'Neil "${n}"); -- ? $1`,
    ...(n % 2 && { seatId: `${n}` }),
  }));
  await db.$transaction((tx) => audit(tx, { viewer: { id: null, name: 'Ada' } }, changes));
  const entries = await db.auditEntry.findMany({ orderBy: { id: 'asc' }, omit: { id: true } });
  const shared = {
    at: entries[0].at,
    actorId: null,
    actorName: 'Ada',
    classId: null,
    assignmentId: null,
    subjectId: null,
  };
  expect(entries).toEqual(changes.map((change) => ({ ...shared, seatId: null, ...change })));
});
