import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { checkPythonLab } from '@/lib/authoring/check-python.ts';
import { readSampleAnswers } from '@/lib/authoring/sample-answers.ts';
import { graderPool } from '@/lib/hosts/pool/grader-pool.ts';
import { tempFolder } from '../support/temp-folder.ts';

const LAB = 'tests/fixtures/courses/exam-hall/letters/labs/post-letter';
const right = readFileSync(`${LAB}/solution/python/send.py`, 'utf8');
const withoutTtl = right.replace(/, arguments=.*}/, '');

function labWith(files) {
  const dir = tempFolder(files);
  cpSync(LAB, dir, { recursive: true, force: false });
  return dir;
}

test('the check holds sample answers in Python to what is expected of them', async () => {
  const dir = labWith({
    'attempts/expected.yaml': 'alone: { misses: sealed-goal }\ntwins: { misses: sealed-goal }\n',
    'attempts/alone/send.py': withoutTtl,
    'attempts/twins/send.js': '',
    'attempts/twins/python/send.py': right,
  });
  const remarks = await checkPythonLab(dir, { pool: graderPool(), cacheDir: tempFolder(), seeds: [1] });
  expect(remarks.map(({ message }) => message)).toEqual([
    '`twins` in Python should miss "sealed-goal", but passes the lab.',
  ]);
  expect((await readSampleAnswers(dir)).samples.map(({ name }) => name)).toEqual(['twins']);
}, 120_000);

test('`warren grade` grades Python with the hidden goals, and says so if Python is off', () => {
  const dir = labWith({ 'mine/send.py': withoutTtl });
  const grade = (WARREN_PIKA) =>
    spawnSync(process.execPath, [resolve('bin/warren.mjs'), 'grade', dir, join(dir, 'mine'), '--json'], {
      encoding: 'utf8',
      env: { PATH: process.env.PATH, WARREN_PIKA },
    });
  const { status, stdout } = grade(process.env.WARREN_PIKA);
  const { goals, plays } = JSON.parse(stdout);
  expect([status, ...goals.map(({ met }) => met)]).toEqual([1, true, false]);
  expect(plays).toBeGreaterThan(1);
  expect(grade('off')).toMatchObject({ status: 2, stderr: expect.stringContaining('switched off') });
}, 120_000);
