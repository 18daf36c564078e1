import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { splitWords } from '../../lib/broker/ctl/invocation.ts';

const MANUAL = readFileSync('docs/authoring.md', 'utf8');
const STEPS = /^(?:`([^`\n]+)`:\n\n)?(`{3,4})\w+\n([\s\S]*?\n)\2$/gm;

/** Does in `dir` what the manual tells its reader to, short of checking and serving. Gives the course's folder. */
export function followManual(dir) {
  const walk = MANUAL.slice(MANUAL.indexOf('## Make a course'), MANUAL.indexOf('### Prove it'));
  for (const [, file, , text] of walk.matchAll(STEPS)) {
    if (file) writeFileSync(join(dir, file), text);
    for (const [command, ...args] of file ? [] : text.trim().split('\n').map(splitWords)) {
      if (command === 'rm') for (const path of args.slice(1)) rmSync(join(dir, path), { recursive: true });
      else if (command === 'mkdir') mkdirSync(join(dir, args[0]));
      else if (args[0] !== 'dev')
        execFileSync(process.execPath, [resolve('bin/warren.mjs'), ...args], {
          cwd: dir,
          env: { WARREN_PIKA: 'installed' },
        });
    }
  }
  return join(dir, 'routing');
}
