import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { PASSWORD, student, visitor, withFreshSite } from '../support/api.ts';
import { tempFolder } from '../support/temp-folder.ts';

withFreshSite();

function warren(files, ...args) {
  const env = { PATH: process.env.PATH, WARREN_DATA: process.env.WARREN_DATA, DATABASE_URL: process.env.DATABASE_URL };
  return spawnSync(process.execPath, [resolve('bin/warren.mjs'), ...args], {
    cwd: tempFolder(files),
    encoding: 'utf8',
    env,
  });
}

test('warren roster prints the students, and names bad rows and unreadable files', () => {
  const result = warren({ 'a.csv': 'Name;ID;Email\nAda;007;\nAlan;8;nope' }, 'roster', 'a.csv', '--json');
  expect(JSON.parse(result.stdout)).toEqual({
    students: [{ name: 'Ada', email: null, login: null, externalId: '007', section: null }],
  });
  expect(result).toMatchObject({ status: 1, stderr: 'a.csv:3: “nope” is not an email address.\n' });
  expect(warren({}, 'roster', 'a.csv')).toMatchObject({
    status: 2,
    stderr: 'warren roster: cannot read a.csv: there is no such file\n',
  });
});

test('warren roster asks for an encoding that it cannot know, with the names in each', () => {
  const files = { 'a.csv': Buffer.from('Name\nPawe\xb3 W\xf3jcik', 'latin1') };
  const stderr = expect.stringMatching(/--encoding NAME.*\n {2}--encoding windows-1250 +Paweł Wójcik\n/);
  expect(warren(files, 'roster', 'a.csv')).toMatchObject({ status: 2, stdout: '', stderr });
  expect(warren(files, 'roster', 'a.csv', '--encoding', 'windows-1250').stdout).toContain('Paweł Wójcik');
});

test('warren reset-link lets a locked-out person back in', async () => {
  await student('ada');
  const { pathname } = new URL(warren({}, 'reset-link', 'Ada').stdout);
  expect((await visitor()('POST', `account${pathname}`, { password: `new ${PASSWORD}` })).status).toBe(200);
  expect(warren({}, 'reset-link', 'nobody')).toMatchObject({ status: 2, stderr: expect.stringContaining('"nobody"') });
});

test('warren sign-in-link signs someone in once, with no password', async () => {
  await student('alan');
  const { pathname } = new URL(warren({}, 'sign-in-link', 'alan').stdout);
  const browser = visitor();
  await browser('POST', `account${pathname}`);
  expect((await browser('GET', 'progress')).status).toBe(200);
  expect((await visitor()('POST', `account${pathname}`)).status).toBe(404);
});
