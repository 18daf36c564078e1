import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { isProjectLanguage } from '../../lab-format/project-languages.ts';
import { packagesUsedBy } from '../../sandbox/packages.ts';
import { MAX_SOURCE_CHARACTERS, MAX_SOURCE_FILES, type SourceFiles, sourceFilesSchema } from '../../sandbox/source.ts';
import { Refusal } from '../../words/refusal.ts';
import { textIn } from './text-file.ts';

/** Other languages' versions of an answer, and what tools leave behind. */
const isSkipped = (name: string) =>
  isProjectLanguage(name) || /^(\..*|node_modules|package-lock\.json|__pycache__|venv|python)$/.test(name);
/** The most that the limit on characters can take, in UTF-8. */
const MAX_FILE_BYTES = 3 * MAX_SOURCE_CHARACTERS;

export async function readSourceFile(path: string, encoding?: string): Promise<string> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats?.isFile()) throw new Refusal(`${path} is ${stats ? 'not a file' : 'not there'}`);
  if (stats.size > MAX_FILE_BYTES)
    throw new Refusal(`${path} is over the limit of ${MAX_SOURCE_CHARACTERS} characters`);
  return textIn(await readFile(path), { encoding, name: path });
}

export function checkedSource(files: SourceFiles, where: string): SourceFiles {
  const problem = sourceFilesSchema.safeParse(files).error?.issues[0];
  if (problem) throw new Refusal(`${where}: ${problem.message}`);
  return files;
}

/** The text files of a starter, solution or answer. */
export async function readSourceFolder(folder: string, encoding?: string): Promise<SourceFiles> {
  const stats = await stat(folder).catch(() => undefined);
  if (!stats?.isDirectory()) throw new Refusal(`${folder} is ${stats ? 'not a folder' : 'not there'}`);
  const files: SourceFiles = {};
  async function visit(prefix: string): Promise<void> {
    const entries = await readdir(join(folder, prefix), { withFileTypes: true });
    for (const entry of entries.filter(({ name }) => !isSkipped(name)).sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (Object.keys(files).length > MAX_SOURCE_FILES)
        throw new Refusal(`${folder} has more than ${MAX_SOURCE_FILES} files`);
      if (entry.isDirectory()) await visit(`${prefix}${entry.name}/`);
      else files[prefix + entry.name] = await readSourceFile(join(folder, prefix, entry.name), encoding);
    }
  }
  await visit('');
  // It may hold secrets, so it is left behind unless a program reads it.
  const settings = join(folder, '.env');
  if (packagesUsedBy(files).includes('dotenv') && (await stat(settings).catch(() => undefined))?.isFile())
    files['.env'] = await readSourceFile(settings, encoding);
  return checkedSource(files, folder);
}
