// Checks that `warren lab --init` can use a lab's Go, Java and Spring folders. They run outside any sandbox, so none is built.
import { join, sep } from 'node:path';
import { namesIn } from '../content/files.ts';
import { projectFolderIn, projectStarterIn, readProjectStarter } from '../content/labs/projects.ts';
import { nameOf } from '../grader/story/plain-stories.ts';
import { PROJECT_LANGUAGE_IDS, PROJECT_LANGUAGES, type ProjectLanguage } from '../lab-format/project-languages.ts';
import { Refusal } from '../words/refusal.ts';
import { error, type Remark, warning } from './remark.ts';

async function remarksOn(dir: string, roles: string[], language: ProjectLanguage): Promise<Remark[]> {
  const { title, main } = PROJECT_LANGUAGES[language];
  const remarks: Remark[] = [];
  const add = (make: typeof error, file: string, text: string) => {
    const message = text.replaceAll(dir + sep, '');
    const inStudio = `${message} Mend that in the lab’s folder, or remove the ${title} version under Code, in Files.`;
    remarks.push({ ...make({ file, line: 1 }, message), inStudio });
  };
  for (const part of ['starter', 'solution']) {
    const parent = join(dir, part, language);
    for (const folder of namesIn(parent).map((name) => join(parent, name))) {
      const role = roles.find((one) => projectFolderIn(parent, one) === folder);
      if (role === undefined) {
        const programs = roles.map((one) => `\`${nameOf(one)}\``).join(', ') || 'it has none';
        add(warning, folder, `${folder} is never used. It must be a folder named after a lab’s program: ${programs}.`);
      } else if (!projectStarterIn(dir, language, role)) {
        add(warning, folder, `${folder} is never used, because that program has no starter in ${title}.`);
      } else if (part === 'starter') {
        await readProjectStarter(folder, language).catch((cause) => {
          if (!(cause instanceof Refusal)) throw cause;
          add(error, join(folder, main), cause.message);
        });
      }
    }
  }
  return remarks;
}

/** `roles` are the programs that a student may write. */
export const projectRemarks = async (dir: string, roles: string[] = []): Promise<Remark[]> =>
  (await Promise.all(PROJECT_LANGUAGE_IDS.map((language) => remarksOn(dir, roles, language)))).flat();
