// A lab's programs in Go, Java and Spring. They are no part of a loaded lab, so they reach no page and change no grade.
import { join } from 'node:path';
import { stemOf } from '../../grader/answer-files.ts';
import { nameOf } from '../../grader/story/plain-stories.ts';
import { readSourceFolder } from '../../hosts/node/source-folder.ts';
import { PROJECT_LANGUAGES, type ProjectLanguage } from '../../lab-format/project-languages.ts';
import type { SourceFiles } from '../../sandbox/source.ts';
import { Refusal } from '../../words/refusal.ts';
import { namesIn, statOf } from '../files.ts';

/** The folder in `parent` that is named after the program. */
export const projectFolderIn = (parent: string, role: string) =>
  namesIn(parent)
    .filter((name) => stemOf(name) === stemOf(nameOf(role)))
    .map((name) => join(parent, name))
    .find((folder) => statOf(folder)?.isDirectory());

export const projectStarterIn = (labDir: string, language: ProjectLanguage, role: string) =>
  projectFolderIn(join(labDir, 'starter', language), role);

/** Refuses a starter that its project could not run. */
export async function readProjectStarter(folder: string, language: ProjectLanguage): Promise<SourceFiles> {
  const { title, main, declares } = PROJECT_LANGUAGES[language];
  const files = await readSourceFolder(folder);
  const source = files[main];
  if (source === undefined) throw new Refusal(`${folder} has no ${main}, which a starter in ${title} needs.`);
  const lacking = declares.find((words) => !new RegExp(`^\\s*${words}(?![\\w.])`, 'm').test(source));
  if (lacking) throw new Refusal(`${join(folder, main)} must declare \`${lacking}\`.`);
  return files;
}
