// Content as it was assigned: all that is needed to show it and grade it, on any instance, from the database alone.

import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { LRUCache } from 'lru-cache';
import type { LoadedLab } from '../../content/labs/load-lab.ts';
import { database } from '../../db/database.ts';
import type { LabModule } from '../../grader/lab.ts';
import { processWide } from '../../hosts/node/process-wide.ts';
import { labCacheDir } from '../../hosts/node/settings.ts';
import { paperSize } from '../../quiz/pools.ts';
import { found } from '../../words/refusal.ts';
import { parseStored } from '../stored.ts';
import { type Snapshot, type SnapshotLab, snapshotText, storedSnapshotSchema } from './snapshot-format.ts';
import { keepImagesOf } from './snapshot-images.ts';

export type { Snapshot, SnapshotLab };

const KEPT_IN_MEMORY = 200;
const remembered = () => processWide('snapshots', () => new LRUCache<string, Snapshot>({ max: KEPT_IN_MEMORY }));

export const hashOf = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 32);

export async function storeSnapshot(snapshot: Snapshot): Promise<string> {
  await keepImagesOf(snapshot);
  const body = snapshotText(snapshot);
  const hash = hashOf(body);
  await (await database()).snapshot.upsert({ where: { hash }, create: { hash, body }, update: { hash } });
  return hash;
}

/** The value is shared, so copy it to change it. Not for use inside a transaction. */
export async function loadSnapshot(hash: string): Promise<Snapshot> {
  const known = remembered().get(hash);
  if (known) return known;
  const { body } = found(await (await database()).snapshot.findUnique({ where: { hash } }), 'version');
  const snapshot: Snapshot = parseStored(storedSnapshotSchema, body);
  remembered().set(hash, snapshot);
  return snapshot;
}

export const labIn = ({ labs }: Snapshot, id: string) => found(Object.hasOwn(labs, id) ? labs[id] : null, 'lab');

export const goalsOf = ({ outline, hiddenGoals }: SnapshotLab) => [
  ...outline.goals.map((goal) => ({ ...goal, hidden: false })),
  ...hiddenGoals.map((goal) => ({ ...goal, hidden: true })),
];

/** How many questions a new attempt gets, and the most that it can be out of. */
export function sizeOf({ quiz: { pools, questions } }: Snapshot) {
  const worth = questions.map(({ pool, points, dropped }) => ({ pool, points: dropped === 'removed' ? 0 : points }));
  return paperSize({ pools, questions: worth.sort((a, b) => b.points - a.points) });
}

export async function freezeLab({
  version,
  outline,
  starter,
  solution,
  python,
  ...lab
}: LoadedLab): Promise<SnapshotLab> {
  const url = pathToFileURL(lab.serverModulePath).href;
  const { hidden = [] }: LabModule = await import(/* turbopackIgnore: true */ /* @vite-ignore */ url);
  return {
    ...{ version, outline, starter, solution, python, debrief: lab.debrief, cause: lab.cause },
    hiddenGoals: hidden.flatMap(({ goals }) => goals.map((define) => define())).map(({ id, title }) => ({ id, title })),
    publicCode: await readFile(lab.publicModule.path, 'utf8'),
    serverCode: await readFile(lab.serverModulePath, 'utf8'),
  };
}

/** The lab as the grader pool takes it, with its bundle in this machine's cache. */
export async function thawLab({ serverCode, starter, python }: SnapshotLab) {
  const serverModulePath = join(labCacheDir(), `${hashOf(serverCode)}.mjs`);
  if (!existsSync(serverModulePath)) {
    const partial = join(labCacheDir(), `${randomUUID()}.tmp`);
    await mkdir(labCacheDir(), { recursive: true });
    await writeFile(partial, serverCode);
    await rename(partial, serverModulePath);
  }
  return { serverModulePath, starter, python };
}
