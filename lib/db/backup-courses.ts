// Courses are files, which a backup carries in a table of its own. A backup from release 0.1.0 has no such table.
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { z } from 'zod';
import { ownCourses, studioCoursesDir } from '../content/catalog.ts';
import { areAlike, filesIn } from '../content/folders.ts';
import { dataDir } from '../hosts/node/settings.ts';
import { Refusal } from '../words/refusal.ts';
import { withSqliteFile } from './tables.ts';

const nameSchema = z.string().regex(/^(?!\.\.?$)[^/\\\0]+$/);

const fileSchema = z.object({
  course: z.string(),
  folder: nameSchema,
  path: z.string().refine((path) => path.split('/').every((name) => nameSchema.safeParse(name).success)),
  bytes: z.instanceof(ArrayBuffer),
});

/** Adds every course but the shipped ones. Resolves to their ids. */
export const addCourses = (file: string) =>
  withSqliteFile(file, async (client) => {
    const courses = ownCourses();
    const transaction = await client.transaction('write');
    await transaction.execute('CREATE TABLE "_CourseFile" ("course" TEXT, "folder" TEXT, "path" TEXT, "bytes" BLOB)');
    for (const { id, dir } of courses) {
      for (const path of filesIn(dir)) {
        const args = [id, basename(dir), path, readFileSync(join(dir, path))];
        await transaction.execute({ sql: 'INSERT INTO "_CourseFile" VALUES (?, ?, ?, ?)', args });
      }
    }
    await transaction.commit();
    return courses.map(({ id }) => id);
  });

/** Writes each course into a folder under `dir`. Resolves to those folders, by course. */
export const unpackCourses = (file: string, dir: string) =>
  withSqliteFile(file, async (client) => {
    const folders = new Map<string, string>();
    if ((await client.execute(`SELECT 1 FROM sqlite_master WHERE name = '_CourseFile'`)).rows.length === 0)
      return folders;
    for (const row of (await client.execute('SELECT * FROM "_CourseFile"')).rows) {
      const { data } = fileSchema.safeParse({ ...row });
      if (!data) throw new Refusal('the backup has a course file outside its folder. Nothing was changed.');
      const folder = folders.get(data.course) ?? join(dir, String(folders.size), data.folder);
      folders.set(data.course, folder);
      mkdirSync(dirname(join(folder, data.path)), { recursive: true });
      writeFileSync(join(folder, data.path), new Uint8Array(data.bytes));
    }
    return folders;
  });

function unusedPath(wanted: string): string {
  let path = wanted;
  for (let copy = 2; existsSync(path); copy++) path = `${wanted}-${copy}`;
  return path;
}

function setAside(dir: string): string {
  const copy = unusedPath(join(dataDir(), 'set-aside', basename(dir)));
  cpSync(dir, copy, { recursive: true });
  return copy;
}

/** Puts an unpacked course in place, and says what it did. Of two versions that differ, neither is lost. */
export function placeCourse(id: string, unpacked: string): string | undefined {
  const present = ownCourses().find((course) => course.id === id)?.dir;
  if (!present) {
    const dir = unusedPath(join(studioCoursesDir(), basename(unpacked)));
    cpSync(unpacked, dir, { recursive: true });
    return `Restored the course "${id}" into ${dir}.`;
  }
  if (areAlike(present, unpacked)) return undefined;
  // A folder in WARREN_CONTENT is its owner's to change.
  if (dirname(present) !== studioCoursesDir()) {
    return `The course "${id}" in ${present} differs from the backup's, and was left as it is. The backup's is in ${setAside(unpacked)}.`;
  }
  const earlier = setAside(present);
  rmSync(present, { recursive: true });
  cpSync(unpacked, present, { recursive: true });
  return `Restored the course "${id}" into ${present}. What was there is now in ${earlier}.`;
}
