// Writes a sequence as a scenario, with what the real broker did as its recording.
import { execFileSync } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { differences, format } from '../lib/observations.mjs';
import { replay } from './play.mjs';

const AGREEING_PLAYS = 5;

/** Resolves to the scenario's file, or to nothing if the real broker does not repeat itself. */
export async function saveScenario(seed, operations, realUrl) {
  const plays = await Promise.all(Array.from({ length: AGREEING_PLAYS }, () => replay(operations, realUrl)));
  if (plays.some((steps) => differences(plays[0], steps).length > 0)) return undefined;
  const base = fileURLToPath(new URL(`../scenarios/unnamed-${seed}`, import.meta.url));
  const source = `// Name this for what it shows, and move it and its recording to the files of its subject.
export default (scenario) => {
  scenario('sequence', (t) => t.play(${JSON.stringify(operations)}));
};
`;
  await writeFile(`${base}.mjs`, source);
  await writeFile(`${base}.json`, `${format({ sequence: plays[0] })}\n`);
  execFileSync('npx', ['biome', 'format', '--write', `${base}.mjs`], { stdio: 'ignore' });
  return `${base}.mjs`;
}
