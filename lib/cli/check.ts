import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, relative, sep } from 'node:path';
import { type Checked, checkContent } from '../authoring/check-content.ts';
import type { Remark } from '../authoring/remark.ts';
import { counted } from '../grader/explain/words.ts';
import { InputError } from '../hosts/node/input-error.ts';
import { installed } from '../hosts/node/installation.ts';
import { ownContentDirs } from '../hosts/node/settings.ts';
import { GraderPool } from '../hosts/pool/grader-pool.ts';
import { type Command, parseOptions, userPath, wholeNumber } from './command.ts';

const help = `Usage: warren check [DIR] [--strict] [--seeds N]

Validates content, and plays every lab, runnable example and prediction. DIR is
a folder of courses, a course, a lesson or a lab. Without it, the shipped course
and those in WARREN_CONTENT are checked.

  --strict    treat warnings as errors
  --seeds N   grade each answer with seeds 1 to N (default 3)

Each problem is one line that starts with file:line. Exits 1 if there is an error.`;

const MAX_SEEDS = 1000;

async function checkAll(dirs: string[], seedCount: number): Promise<Checked[]> {
  const seeds = Array.from({ length: seedCount }, (_, index) => index + 1);
  const bench = { pool: new GraderPool(), cacheDir: await mkdtemp(join(tmpdir(), 'warren-check-')), seeds };
  try {
    const results: Checked[] = [];
    for (const dir of dirs) results.push(await checkContent(dir, bench));
    return results;
  } finally {
    bench.pool.close();
    await rm(bench.cacheDir, { recursive: true, force: true });
  }
}

function asLine({ file, line, severity, message }: Remark): string {
  const near = relative(userPath('.'), file);
  return `${near.startsWith(`..${sep}`) ? file : near}:${line}: ${severity}: ${message.replace(/\s*\n\s*/g, ' ')}`;
}

export const command: Command = {
  help,
  async run(args) {
    const { values, positionals } = parseOptions(args, { strict: { type: 'boolean' }, seeds: { type: 'string' } });
    if (positionals.length > 1) throw new InputError('name one folder at most');
    const dirs = positionals.length > 0 ? positionals.map(userPath) : [...ownContentDirs(), installed('content')];
    const results = await checkAll(dirs, wholeNumber('--seeds', values.seeds ?? '3', 1, MAX_SEEDS));

    const found = results.flatMap((result) => result.remarks);
    const remarks = values.strict ? found.map((remark): Remark => ({ ...remark, severity: 'error' })) : found;
    for (const remark of remarks) console.log(asLine(remark));

    const total = (key: 'lessonCount' | 'labCount') => results.reduce((sum, result) => sum + result[key], 0);
    const errorCount = remarks.filter(({ severity }) => severity === 'error').length;
    const scope = `${counted(total('lessonCount'), 'lesson')} and ${counted(total('labCount'), 'lab')}`;
    const outcome = `${counted(errorCount, 'error')}, ${counted(remarks.length - errorCount, 'warning')}`;
    console.log(`Checked ${scope}: ${remarks.length > 0 ? outcome : 'no problems'}.`);
    return errorCount > 0 ? 1 : 0;
  },
};
