import { ANYONE, accessTable, SIGNED_IN } from '../../support/access.ts';

const LAB = 'courses/[course]/labs/[lab]';
const guide = { course: 'field-guide', lesson: 'components', path: 'queue.svg' };

export default accessTable({
  setUp: async () => ({ lab: 'keep-orders', language: 'javascript' }),
  rows: {
    'GET lessons': { allow: SIGNED_IN },
    'GET progress': { allow: SIGNED_IN },
    'PATCH courses/[course]/lessons/[lesson]/progress': { allow: SIGNED_IN, params: guide, body: { completed: true } },
    'GET courses/[course]/lessons/[lesson]/images/[...path]': { allow: ANYONE, params: guide },
    [`GET ${LAB}/module/[hash]`]: { allow: ANYONE, params: { hash: 'stale' }, status: 404 },
    [`GET ${LAB}/assignments`]: { allow: SIGNED_IN },
    [`GET ${LAB}/solution`]: { allow: ANYONE },
    [`GET ${LAB}/drafts/[language]`]: { allow: SIGNED_IN },
    [`PUT ${LAB}/drafts/[language]`]: {
      allow: SIGNED_IN,
      body: { files: { 'a.js': '' }, revision: 'a.1', base: null },
    },
    [`GET ${LAB}/submissions`]: { allow: SIGNED_IN },
    [`POST ${LAB}/submissions`]: { allow: SIGNED_IN, status: 400 },
  },
});
