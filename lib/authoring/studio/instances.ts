// Which servers use this database, and whether they see the same course folders as this one.
// Paths and ids say nothing, as a copy has them too. So each server keeps writing into the folders, where the others look.
import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { studioCoursesDir } from '../../content/catalog.ts';
import { database } from '../../db/database.ts';
import { log } from '../../hosts/node/log.ts';
import { processWide } from '../../hosts/node/process-wide.ts';
import { ownContentDirs } from '../../hosts/node/settings.ts';
import { isInside } from '../scope.ts';

const BEAT_MS = 5000;
const GONE_AFTER_MS = 30_000;
const KEY = 'instance:';

const ownId = () => processWide('instanceId', randomUUID);
const roots = () => [...ownContentDirs(), studioCoursesDir()];
const markOf = (root: string, id: string) => join(root, '.warren', `instance-${id}`);
const isRecent = (time: string) => Date.now() - Number(time) < GONE_AFTER_MS;

async function instances() {
  const rows = await (await database()).setting.findMany({ where: { key: { startsWith: KEY } } });
  return rows.map(({ key, value }) => ({ id: key.slice(KEY.length), isAlive: isRecent(value) }));
}

function leaveMark(root: string, id: string): void {
  try {
    mkdirSync(join(root, '.warren'), { recursive: true });
    writeFileSync(join(root, '.warren', '.gitignore'), '*\n');
    writeFileSync(`${markOf(root, id)}.tmp`, String(Date.now()));
    renameSync(`${markOf(root, id)}.tmp`, markOf(root, id));
  } catch {
    // The others then find no mark, and leave the folder alone too.
  }
}

function hasMark(root: string, id: string): boolean {
  try {
    return isRecent(readFileSync(markOf(root, id), 'utf8'));
  } catch {
    return false;
  }
}

async function forget(id: string): Promise<void> {
  await (await database()).setting.deleteMany({ where: { key: KEY + id } });
  for (const root of roots()) rmSync(markOf(root, id), { force: true });
}

export const isServing = async () => (await instances()).some(({ isAlive }) => isAlive);

/** A backup lists the servers that were running when it was made. */
export async function forgetInstances(): Promise<void> {
  for (const { id } of await instances()) await forget(id);
}

/** Says that a server is alive. One that is alone writes nothing into the folders. */
export async function beat(id: string = ownId()): Promise<void> {
  const others = (await instances()).filter((each) => each.id !== id);
  if (others.some(({ isAlive }) => isAlive)) for (const root of roots()) leaveMark(root, id);
  const row = { key: KEY + id, value: String(Date.now()) };
  await (await database()).setting.upsert({ where: { key: row.key }, create: row, update: row });
  for (const gone of others.filter(({ isAlive }) => !isAlive)) await forget(gone.id);
}

/** Resolves to the function by which this server leaves. */
export async function joinInstances(): Promise<() => Promise<void>> {
  const complain = (error: unknown) => log('warn', 'instance', { error });
  let beating = beat().catch(complain);
  const timer = setInterval(() => {
    beating = beat().catch(complain);
  }, BEAT_MS).unref();
  await beating;
  return async () => {
    clearInterval(timer);
    await beating;
    await forget(ownId()).catch(complain);
  };
}

/** Why a change under `dir` would not reach every student, if that is so. */
export async function whyNotShared(dir: string): Promise<string | undefined> {
  const others = (await instances()).filter(({ id, isAlive }) => isAlive && id !== ownId());
  const around = roots().filter((root) => isInside(dir, root));
  if (others.every(({ id }) => around.some((root) => hasMark(root, id)))) return undefined;
  return 'Several servers run this site, and they do not all share the folder that courses are saved in.';
}
