import { findPika } from '@/lib/hosts/node/pika.ts';
import { ANYONE, accessTable } from '../../support/access.ts';

const LAB = 'courses/[course]/labs/[lab]';

export default accessTable({
  async setUp({ student }) {
    const route = 'courses/workbench/labs/keep-orders';
    const { seed, ticket } = (await student('GET', `${route}/python`)).body.issued;
    const replay = { ticket, transcript: JSON.stringify({ format: 1, seed, programs: [] }) };
    await student('POST', `${route}/submissions`, { id: 'recorded', language: 'python', files: {}, replay });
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
