import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { LoadedLab } from '../../content/labs/load-lab.ts';
import { labInputs } from '../../grader/grade-lab.ts';
import type { Lab } from '../../grader/lab.ts';
import type { LabOutline } from '../../grader/report.ts';
import { isProgramFile } from '../../grader/story/plain-stories.ts';
import { InputError } from '../../hosts/node/input-error.ts';
import { findFile, findPythonFile } from '../../sandbox/resolve.ts';
import { STARTERS } from './starters.ts';

export const briefOf = ({ title, brief, steps, goals }: LabOutline) =>
  [
    `# ${title}`,
    // The program is in a file of the student's choosing, and seldom in JavaScript.
    brief.replace(/`([\w-]+)\.[cm]?[jt]s`/g, '`$1`'),
    `The story:\n${steps.map(({ label }, index) => `${index + 1}. ${label}`).join('\n')}`,
    `The goals:\n${goals.map((goal) => `- ${goal.title}`).join('\n')}`,
  ].join('\n\n');

export interface Project {
  language: string;
  /** The command line up to `--`. */
  invocation: string;
  role: string;
  loaded: LoadedLab;
  lab: Lab;
}

/** Writes a starter project, and returns what to do next. It overwrites nothing. */
export function initProject(dir: string, { language, invocation, role, loaded, lab }: Project) {
  const starter = Object.hasOwn(STARTERS, language) ? STARTERS[language] : undefined;
  if (!starter) throw new InputError(`--init takes ${Object.keys(STARTERS).join(', ')}, not "${language}"`);
  const python = language === 'python' ? loaded.python?.starter : undefined;
  const script = python && findPythonFile(python, role);
  const commands = [starter.prepare ?? [], `${invocation} -- ${script ? `python3 ${script}` : starter.command}`].flat();
  const original = script ? undefined : loaded.starter[findFile(loaded.starter, role) ?? ''];
  const readme = [
    briefOf(loaded.outline),
    `To run it:\n\n${commands.map((line) => `    ${line}`).join('\n')}`,
    ...(original ? [`In the browser, this program starts as:\n\n\`\`\`\`js\n${original}\`\`\`\``] : []),
  ];
  const { 'app.py': _blank, ...forPython } = starter.files(lab.id);
  const files = {
    'README.md': `${readme.join('\n\n')}\n`,
    ...Object.fromEntries(Object.entries(loaded.starter).filter(([name]) => !isProgramFile(name))),
    ...labInputs(lab, 1),
    ...(script ? { ...forPython, ...python } : starter.files(lab.id)),
  };
  const taken = Object.keys(files).find((name) => existsSync(join(dir, name)));
  if (taken) throw new InputError(`${taken} is already here. Run this in an empty folder.`);
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), text);
  }
  return `Wrote ${Object.keys(files).join(', ')}. Next:\n${commands.map((line) => `  ${line}`).join('\n')}`;
}
