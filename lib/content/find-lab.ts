import { basename } from 'node:path';
import { labCacheDir } from '../hosts/node/settings.ts';
import { allLabFolders } from './assessments.ts';
import { type Course, labFolders } from './course.ts';
import { drillFolders } from './drills.ts';
import { LabError } from './labs/lab-error.ts';
import { labFileIn } from './labs/lab-files.ts';
import { type LoadedLab, loadLab } from './labs/load-lab.ts';
import { failed, type Parsed } from './problem.ts';

/** A course's practice lab, or what is wrong with it. Undefined when the course has none by that id. */
export function findLab(course: Course, id: string) {
  const inLessons = labFolders(course);
  // Every lesson's page asks, and telling drills from other folders costs as much again.
  return findAmong(inLessons.some((lab) => lab.id === id) ? inLessons : drillFolders(course), id);
}

/** Finds the labs of assessments too, which are only for staff and for attempts. */
export const findAnyLab = (course: Course, id: string) => findAmong(allLabFolders(course), id);

async function findAmong(folders: { id: string; dir: string }[], id: string): Promise<Parsed<LoadedLab> | undefined> {
  const dir = folders.find((folder) => folder.id === id)?.dir;
  return dir ? findLabIn(dir) : undefined;
}

export async function findLabIn(dir: string): Promise<Parsed<LoadedLab>> {
  try {
    const lab = await loadLab(dir, labCacheDir());
    if (lab.outline.id === basename(dir)) return { value: lab, problems: [] };
    return failed(labFileIn(dir), 1, `The lab's id is "${lab.outline.id}", so its folder must have that name too.`);
  } catch (error) {
    if (error instanceof LabError) return { problems: error.problems };
    throw error;
  }
}
