import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { structureRemarks } from '@/lib/authoring/check-content.ts';
import { credentialRemarks } from '@/lib/authoring/check-credentials.ts';
import { checkLab } from '@/lib/authoring/check-lab.ts';
import { scopeOf } from '@/lib/authoring/scope.ts';
import { main } from '@/lib/cli/main.ts';
import { tempFolder } from '../support/temp-folder.ts';
import { COMPANY, classic, SECRETS } from './support.ts';

afterEach(() => vi.restoreAllMocks());

async function probe(content, ...args) {
  const printed = [];
  for (const stream of ['log', 'error']) vi.spyOn(console, stream).mockImplementation((text) => printed.push(text));
  const folder = tempFolder({ 'd.json': typeof content === 'string' ? content : JSON.stringify(content) });
  return { status: await main(['probe', join(folder, 'd.json'), ...args]), text: printed.join('\n') };
}

test('warren probe exits 1 for a loss in any virtual host, and leads with it', async () => {
  const { status, text } = await probe(COMPANY);
  expect(status).toBe(1);
  expect(text.split('\n').slice(0, 5)).toEqual([
    'Virtual host commerce: 2 queues, played on RabbitMQ 3.13',
    '1 of 2 queues can lose a confirmed, persistent message, in 1 way.',
    '',
    'LOST  A flood pushes out the oldest messages (1 queue) [overflow-drops]',
    '    billing.invoices: Its limit is 1,000 messages.',
  ]);
  expect(SECRETS.filter((secret) => text.includes(secret))).toEqual([]);
  const json = JSON.parse((await probe(COMPANY, '--json', '--release', '4.3')).text);
  expect(json).toMatchObject({ release: '4.3', canLose: true });
  expect(json.vhosts[0].findings[0]).toMatchObject({
    id: 'overflow-drops',
    cases: [{ queue: 'billing.invoices', scenario: 'flood' }],
  });
});

test.each([
  [COMPANY, ['--vhost', 'analytics'], 0, 'No play lost'],
  [COMPANY, ['--accept', 'overflow-drops=billing.invoices'], 0, '1 case that you accept'],
  [COMPANY, ['--accept', 'overflow-drops=parked'], 1, 'LOST'],
  [COMPANY, ['--accept', 'everything'], 2, '--accept takes one of'],
  [COMPANY, ['--vhost', 'prod'], 2, 'It has "commerce", "analytics", "/"'],
  [COMPANY, ['--release', '2'], 2, '--release is one of'],
  ['{', [], 2, 'not valid JSON'],
  [{ queues: [classic('q', { expires: 'soon' })] }, [], 2, 'RabbitMQ refuses a part of the file'],
])('warren probe, case %#', async (file, args, status, words) => {
  expect(await probe(file, ...args)).toEqual({ status, text: expect.stringContaining(words) });
});

test('warren check refuses a credential in any file of a course or a lab, and finds none in the shipped course', async () => {
  const dir = tempFolder({
    'course.yaml': 'id: small\ntitle: Small\nmodules:\n  - title: M\n    lessons: [one]\n',
    'one/lesson.mdx':
      '---\nid: one\ntitle: One\n---\n\n`amqp://guest:guest@localhost`\n\n`amqp://mover:hunter2@prod`\n',
    'notes/starter/definitions.json': JSON.stringify({ users: COMPANY.users }),
  });
  const remarks = (await structureRemarks(scopeOf(dir))).map(({ line, severity, message }) => [
    line,
    severity,
    message.split('.')[0],
  ]);
  expect(remarks).toEqual([
    [1, 'error', 'This file holds a password hash'],
    [1, 'error', 'This file holds a broker’s users'],
    [8, 'error', 'This file holds an address with a password'],
  ]);
  expect((await checkLab(join(dir, 'notes'), {}))[0].message).toContain('a password hash');
  expect(credentialRemarks('content')).toEqual([]);
});
