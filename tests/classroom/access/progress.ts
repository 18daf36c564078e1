import { randomUUID } from 'node:crypto';
import { accessTable, SIGNED_IN, STAFF } from '../../support/access.ts';
import { assign } from '../../support/assignments.ts';
import { sit } from '../../support/attempts.ts';

const PAGE = 'PAGE /teach/[class]/progress';
const PRACTICE = 'courses/[course]/labs/[lab]/activity';
const ASSIGNED = 'assignments/[assignment]/versions/[version]/labs/[lab]/activity';

const report = { id: 'a', runs: [], hints: 1 };

async function inAnExam({ ours, isTwin }) {
  const exam = await assign(ours, { kind: 'lab', id: 'keep-orders', points: isTwin ? 7 : 10 });
  await sit(exam, ours.students[0], {}, { submit: false });
  return { params: { assignment: exam.id, version: exam.snapshot } };
}

async function commented({ ours, assistant, student }) {
  const path = `classes/${ours.id}/seats/${student.seat.id}/labs/keep-orders/comments`;
  return { params: { comment: (await assistant('POST', path, { id: randomUUID(), text: 'Nearly.' })).body.id } };
}

export default accessTable({
  setUp: async () => ({ lab: 'keep-orders' }),
  rows: {
    [PAGE]: { allow: STAFF },
    [`${PAGE}/[seat]`]: { allow: STAFF },
    [`${PAGE}/[seat]/[lab]`]: { allow: STAFF },
    [`GET ${PRACTICE}`]: { allow: SIGNED_IN },
    [`POST ${PRACTICE}`]: { allow: SIGNED_IN, body: report },
    [`GET ${ASSIGNED}`]: { allow: [...STAFF, 'student'], prepare: inAnExam },
    [`POST ${ASSIGNED}`]: { allow: ['student'], prepare: inAnExam, body: report },
    'POST classes/[class]/seats/[seat]/labs/[lab]/comments': { allow: STAFF, body: { id: 'a', text: 'Nearly.' } },
    'DELETE classes/[class]/comments/[comment]': { allow: STAFF, prepare: commented },
    'POST comments/[comment]/read': { allow: ['student'], prepare: commented },
  },
});
