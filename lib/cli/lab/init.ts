import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { LoadedLab } from '../../content/labs/load-lab.ts';
import { projectStarterIn, readProjectStarter } from '../../content/labs/projects.ts';
import { labInputs } from '../../grader/grade-lab.ts';
import type { Lab } from '../../grader/lab.ts';
import { isProgramFile } from '../../grader/story/plain-stories.ts';
import { isProjectLanguage } from '../../lab-format/project-languages.ts';
import { findFile, findPythonFile } from '../../sandbox/resolve.ts';
import type { SourceFiles } from '../../sandbox/source.ts';
import { Refusal } from '../../words/refusal.ts';
import { aboutStarter, type ProjectFacts, readmeOf } from './readme.ts';
import { STARTERS, type Starter } from './starters.ts';

export interface Project {
  language: string;
  /** The command line up to `--`. */
  invocation: string;
  role: string;
  labDir: string;
  loaded: LoadedLab;
  lab: Lab;
}

/** Where the JavaScript starter goes, for a student who has to write it again in another language. */
const ORIGINALS = 'javascript';

const moved = (files: [string, string][], pathOf: (name: string) => string): SourceFiles =>
  Object.fromEntries(files.map(([name, text]) => [pathOf(name), text]));

const pythonScriptOf = ({ loaded, role }: Project) => loaded.python && findPythonFile(loaded.python.starter, role);

const hasStarter = (project: Project, language: string) =>
  Boolean(
    isProjectLanguage(language) ? projectStarterIn(project.labDir, language, project.role) : pythonScriptOf(project),
  );

/** The lab's own program in the project's language, if it has one. */
async function labsProgram(project: Project, { main, pathOf }: Starter) {
  const { language, labDir, role, loaded } = project;
  if (isProjectLanguage(language)) {
    const folder = projectStarterIn(labDir, language, role);
    if (!folder) return undefined;
    return { main: pathOf(main), files: moved(Object.entries(await readProjectStarter(folder, language)), pathOf) };
  }
  if (loaded.pythonMistake) throw new Refusal(loaded.pythonMistake);
  const script = pythonScriptOf(project);
  return script ? { main: script, files: { ...loaded.python?.starter } } : undefined;
}

function writeAllOrNone(dir: string, files: SourceFiles): void {
  const taken = Object.keys(files).find((name) => existsSync(join(dir, name)));
  if (taken) throw new Refusal(`${taken} is already here. Run this in an empty folder.`);
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), text);
  }
}

/** Writes a starter project, and returns what to do next. It overwrites nothing. */
export async function initProject(dir: string, project: Project): Promise<string> {
  const { language, invocation, role, loaded, lab } = project;
  const starter = Object.hasOwn(STARTERS, language) ? STARTERS[language] : undefined;
  if (!starter) throw new Refusal(`--init takes ${Object.keys(STARTERS).join(', ')}, not "${language}"`);
  const own = await labsProgram(project, starter);
  const main = own?.main ?? starter.pathOf(starter.main);
  const programs = Object.entries(loaded.starter).filter(([name]) => isProgramFile(name));
  const shared = Object.entries(loaded.starter).filter(([name]) => !isProgramFile(name));
  const [inputs, original] = [labInputs(lab, 1), findFile(loaded.starter, role)];
  const others = Object.keys(STARTERS).filter((other) => hasStarter(project, other));
  const facts: ProjectFacts = {
    outline: loaded.outline,
    role,
    title: starter.title,
    main,
    lacking: own ? undefined : { original: original && `${ORIGINALS}/${original}`, others },
    editable: shared.map(([name]) => name).filter((name) => !loaded.outline.readOnly.includes(name)),
    inputs: Object.keys(inputs),
    commands: [starter.prepare ?? [], `${invocation} -- ${starter.command(main)}`].flat(),
  };
  const files = {
    'README.md': readmeOf(facts),
    ...Object.fromEntries(shared),
    ...inputs,
    ...starter.buildFiles(lab.id),
    ...(own?.files ?? { [main]: starter.blank, ...moved(programs, (name) => `${ORIGINALS}/${name}`) }),
  };
  writeAllOrNone(dir, files);
  const next = facts.commands.map((line) => `  ${line}`).join('\n');
  return `Wrote ${Object.keys(files).join(', ')}.\n\n${aboutStarter(facts)}\n\nNext:\n${next}`;
}
