import { database } from '@/lib/db/database.ts';
import { findPika } from '@/lib/hosts/node/pika.ts';
import { ANYONE, accessTable } from '../../support/access.ts';

const LAB = 'courses/[course]/labs/[lab]';

export default accessTable({
  async setUp({ student }) {
    // Earlier tables have set this lab as graded work, which holds its solution.
    await (await database()).assignment.updateMany({ data: { archivedAt: new Date() } });
    const route = 'courses/workbench/labs/keep-orders';
    await student('POST', `${route}/submissions`, { id: 'recorded', files: {} });
    const data = { language: 'python', transcript: JSON.stringify({ format: 1, seed: 1, programs: [] }) };
    await (await database()).submission.updateMany({ where: { requestId: 'recorded' }, data });
    return { lab: 'keep-orders', submission: 'recorded', hash: (await findPika()).hash };
  },
  rows: {
    'GET python': { allow: ANYONE },
    'GET python/pika/[hash]': { allow: ANYONE },
    [`GET ${LAB}/python`]: { allow: ANYONE },
    [`GET ${LAB}/python/solution`]: { allow: ANYONE },
    [`GET ${LAB}/submissions/[submission]/transcript`]: { allow: ['student'] },
  },
});
