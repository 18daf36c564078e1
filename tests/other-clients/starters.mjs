// Usage: node tests/other-clients/starters.mjs [--jobs N] [--seed N] [WORD...]
// Builds each Go and Java starter as `--init` writes it, and plays it with `warren lab`. It must miss the goals that the
// JavaScript starter misses, for the same reasons. With the lab's solution laid over it, it must pass.
import assert from 'node:assert/strict';
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { exec, HERE, JOBS, labDirs, newFolder, runCases, warrenLab } from './harness.mjs';

const { values, positionals: words } = parseArgs({
  allowPositionals: true,
  options: { jobs: JOBS, seed: { type: 'string', default: '1' } },
});

const JAVA_SOURCES = 'src/main/java/lab';
const LANGUAGES = {
  go: { sources: '.', build: ['go', 'build', '-o', 'app', '.'], command: ['./app'] },
  java: {
    sources: JAVA_SOURCES,
    build: ['javac', '-d', '.', '-sourcepath', 'src/main/java', `${JAVA_SOURCES}/App.java`],
    command: ['java', 'lab.App'],
  },
};

const withLab = ({ labDir, role }, ...args) => warrenLab(labDir, '--program', role, ...args);

/** Real processes keep no exact time, so counts and durations may differ from run to run. */
const sentencesOf = (text = '') => text.replace(/\d+(\.\d+)?/g, 'N').split(/(?<=\.) /);

async function play(program, dir, command) {
  const line = withLab(program, '--seed', values.seed, '--save', 'run.json', '--', ...command);
  const { code = 0, stdout, stderr } = await exec(line, dir).catch((error) => error);
  const output = stderr + stdout;
  if (code > 1) throw new Error(output);
  const { passed, goals } = JSON.parse(readFileSync(join(dir, 'run.json'), 'utf8')).report;
  const missed = goals.filter(({ met }) => !met);
  const reasons = missed.flatMap(({ id, why, seen }) => sentencesOf(why ?? seen).map((reason) => `${id}: ${reason}`));
  return { passed, misses: missed.map(({ id }) => id), reasons, output };
}

function playJavaScript(program) {
  const dir = newFolder();
  cpSync(join(program.labDir, 'starter'), dir, { recursive: true });
  writeFileSync(join(dir, 'package.json'), '{ "type": "module" }');
  symlinkSync(join(HERE, '../../node_modules'), join(dir, 'node_modules'));
  return play(program, dir, [process.execPath, `${program.role}.js`]);
}

const originals = new Map();

async function check(program) {
  const { labDir, language, role } = program;
  const { sources, build, command } = LANGUAGES[language];
  const [dir, key] = [newFolder(), join(labDir, role)];
  if (!originals.has(key)) originals.set(key, playJavaScript(program));
  const original = await originals.get(key);
  assert.notDeepEqual(original.misses, [], 'The JavaScript starter misses nothing.');

  await exec(withLab(program, '--init', language), dir);
  await exec(build, dir);
  const starter = await play(program, dir, command);
  const differs = `${starter.output}\nIn JavaScript, the reasons are:\n${original.reasons.join('\n')}`;
  assert.deepEqual(starter.misses, original.misses, differs);
  // It may be given further reasons: languages differ in which malformed message stops them first.
  assert.ok(
    original.reasons.every((reason) => starter.reasons.includes(reason)),
    differs,
  );

  cpSync(join(labDir, 'solution', language, role), join(dir, sources), { recursive: true });
  await exec(build, dir);
  const solution = await play(program, dir, command);
  assert.ok(solution.passed, `The solution does not pass.\n\n${solution.output}`);
}

const programs = [...labDirs].flatMap(([lab, labDir]) =>
  Object.keys(LANGUAGES).flatMap((language) => {
    const folder = join(labDir, 'starter', language);
    const roles = existsSync(folder) ? readdirSync(folder) : [];
    return roles.map((role) => ({ name: `${language} ${lab}/${role}`, labDir, language, role }));
  }),
);

await runCases(programs, check, { words, jobs: values.jobs });
