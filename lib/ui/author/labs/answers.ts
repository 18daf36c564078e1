// A lab's answers as the workbench shows them, and where each file of one lies in the lab's folder.
import { attemptsIn, EXPECTED, isPython, type LabFiles } from '../../../authoring/studio/labs/lab-files.ts';
import { UNWRITTEN } from '../../../authoring/studio/labs/templates/template.ts';
import { edited, yamlValue } from '../../../authoring/studio/labs/yaml-edit.ts';
import { completeAnswer, stemOf } from '../../../grader/answer-files.ts';
import { isProgramFile } from '../../../grader/story/plain-stories.ts';
import { PROJECT_LANGUAGE_IDS, type ProjectLanguage, projectAt } from '../../../lab-format/project-languages.ts';
import { slugOf, uniqueId } from '../../../quiz/ids.ts';
import type { Language, SourceFiles } from '../../../sandbox/source.ts';
import { entriesOf } from './forms/shapes.ts';

export interface Answer {
  /** `starter`, `solution` or `attempts/NAME`. */
  folder: string;
  name: string;
  about?: string;
  /** The goals that a known mistake must miss. */
  misses: string[];
}

export const isAttempt = (folder: string) => folder.startsWith('attempts/');
export const nameOf = (folder: string) => folder.slice(folder.indexOf('/') + 1);

export function answersIn(files: LabFiles): Answer[] {
  const expected = entriesOf(yamlValue(files[EXPECTED] ?? ''));
  const folders = new Set([...Object.keys(expected).map((name) => `attempts/${name}`), ...attemptsIn(files)]);
  const attempts = [...folders].map((folder) => {
    const { about, misses = [] } = entriesOf(expected[nameOf(folder)]);
    return {
      folder,
      name: nameOf(folder),
      about: about ? String(about) : undefined,
      misses: [misses].flat().map(String),
    };
  });
  return [
    { folder: 'starter', name: 'Starter', misses: [] },
    { folder: 'solution', name: 'Solution', misses: [] },
    ...attempts,
  ];
}

const filtered = (files: LabFiles, keep: (path: string) => boolean) =>
  Object.fromEntries(Object.entries(files).filter(([path]) => keep(path)));

const under = (files: LabFiles, folder: string): SourceFiles =>
  Object.fromEntries(
    Object.entries(files).flatMap(([path, text]) =>
      path.startsWith(`${folder}/`) ? [[path.slice(folder.length + 1), text]] : [],
    ),
  );

/** The files that an answer has itself. Those that are no program serve both languages. */
function ownFiles(files: LabFiles, folder: string, language: Language): SourceFiles {
  const shared = filtered(
    under(files, folder),
    (name) => !name.startsWith('python/') && !projectAt(`${folder}/${name}`),
  );
  if (language === 'javascript') return filtered(shared, (name) => !name.endsWith('.py'));
  return { ...filtered(shared, (name) => !isProgramFile(name)), ...under(files, `${folder}/python`) };
}

export const isWrittenIn = (files: LabFiles, folder: string, language: Language) =>
  language === 'python'
    ? Object.keys(files).some((path) => path.startsWith(`${folder}/`) && isPython(path))
    : Object.keys(ownFiles(files, folder, language)).length > 0;

export function shownFiles(files: LabFiles, folder: string, language: Language, readOnly: string[] = []): SourceFiles {
  const starter = ownFiles(files, 'starter', language);
  return folder === 'starter' ? starter : completeAnswer(starter, readOnly, ownFiles(files, folder, language));
}

function pathFor(files: LabFiles, folder: string, language: Language, name: string): string {
  const [shared, twin] = [`${folder}/${name}`, `${folder}/python/${name}`];
  const isTwin = Object.hasOwn(files, twin) || Object.hasOwn(files, `starter/python/${name}`) || name.endsWith('.py');
  return language === 'python' &&
    isTwin &&
    (Object.hasOwn(files, twin) || !name.endsWith('.py') || !Object.hasOwn(files, shared))
    ? twin
    : shared;
}

/** Stores what differs from `shown`, so that the answer's other files go on following the starter. */
export function withAnswer(
  files: LabFiles,
  folder: string,
  language: Language,
  next: SourceFiles,
  shown: SourceFiles = {},
) {
  const changed = Object.entries(next).filter(([name, text]) => shown[name] !== text);
  return {
    ...files,
    ...Object.fromEntries(changed.map(([name, text]) => [pathFor(files, folder, language, name), text])),
  };
}

/** A known mistake or another right answer, which starts as the solution is. */
export function withAttempt(files: LabFiles, about: string, misses: string[]) {
  const name = uniqueId(slugOf(about, 'answer'), new Set(answersIn(files).map(({ folder }) => nameOf(folder))));
  const folder = `attempts/${name}`;
  const own = ownFiles(files, 'solution', 'javascript');
  const copied = Object.keys(own).length > 0 ? own : shownFiles(files, 'solution', 'javascript');
  const entry = { about, ...expectationOf(misses) };
  const added = { ...files, [EXPECTED]: edited(files[EXPECTED] ?? '', { set: [name], to: entry }) };
  return { folder, files: withAnswer(added, folder, 'javascript', copied) };
}

const expectationOf = (misses: string[]) => ({
  passes: misses.length === 0 || undefined,
  misses: misses.length > 1 ? misses : misses[0],
});

/** What the feedback had to say was about other goals, so it goes. */
export function withExpectation(files: LabFiles, folder: string, misses: string[]): LabFiles {
  const edits = Object.entries({ ...expectationOf(misses), says: undefined }).map(([key, to]) => ({
    set: [nameOf(folder), key],
    to,
  }));
  return { ...files, [EXPECTED]: edited(files[EXPECTED] ?? '', ...edits) };
}

export const withoutAttempt = (files: LabFiles, folder: string): LabFiles => ({
  ...filtered(files, (path) => !path.startsWith(`${folder}/`)),
  [EXPECTED]: edited(files[EXPECTED] ?? '', { set: [nameOf(folder)], to: undefined }),
});

const [UNWRITTEN_JAVASCRIPT, UNWRITTEN_PYTHON] = UNWRITTEN;

const twinOf = (name: string) => `${stemOf(name)}.py`;

/** Gives each program that lacks one a Python twin in the starter. */
export function withPython(files: LabFiles): LabFiles {
  const programs = Object.keys(ownFiles(files, 'starter', 'javascript')).filter(isProgramFile);
  return {
    ...Object.fromEntries(programs.map((name) => [`starter/python/${twinOf(name)}`, UNWRITTEN_PYTHON])),
    ...files,
  };
}

/** Adds a file to the starter, from which every answer has it. */
export function withFile(files: LabFiles, name: string): LabFiles {
  const added = { [`starter/${name}`]: isProgramFile(name) ? UNWRITTEN_JAVASCRIPT : '', ...files };
  return isWrittenIn(files, 'starter', 'python') ? withPython(added) : added;
}

/** Takes it, and its versions in other languages, out of every answer. */
export const withoutFile = (files: LabFiles, name: string) =>
  filtered(files, (path) => {
    const [, own] = /^(?:starter|solution|attempts\/[^/]+)\/(?:python\/)?(.+)$/.exec(path) ?? [];
    return own === undefined || stemOf(projectAt(path)?.program ?? own) !== stemOf(name);
  });

/** The studio keeps a lab's files in these languages, and does not show them. */
export const projectLanguagesIn = (files: LabFiles) =>
  PROJECT_LANGUAGE_IDS.filter((language) => Object.keys(files).some((path) => projectAt(path)?.language === language));

/** Those of them that a draft leaves as they were, although it changes the lab's definition, starter or solution. */
export function projectsLeftBehind(draft: LabFiles, published: LabFiles): ProjectLanguage[] {
  const changed = Object.keys({ ...draft, ...published }).filter((path) => draft[path] !== published[path]);
  const changesTask = changed.some((path) => !projectAt(path) && !isAttempt(path));
  const isKept = (language: ProjectLanguage) => !changed.some((path) => projectAt(path)?.language === language);
  return changesTask ? projectLanguagesIn(draft).filter(isKept) : [];
}

export const withoutProjects = (files: LabFiles, language: ProjectLanguage) =>
  filtered(files, (path) => projectAt(path)?.language !== language);
