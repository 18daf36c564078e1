import { join } from 'node:path';
import { z } from 'zod';
import { type Course, labFolders } from './course.ts';
import { cachedByFile } from './files.ts';
import { findLabIn } from './find-lab.ts';
import { readYaml } from './yaml.ts';

const writtenTitle = cachedByFile((file) => readYaml(file, z.object({ title: z.string() })).value?.title);

/** Loading a whole course's labs takes seconds, so a lab is loaded only if its title is in its code. */
export async function labTitle(course: Course, id: string): Promise<string | undefined> {
  const dir = labFolders(course).find((folder) => folder.id === id)?.dir;
  return dir && (writtenTitle(join(dir, 'lab.yaml')) ?? (await findLabIn(dir)).value?.outline.title);
}
