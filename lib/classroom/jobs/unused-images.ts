// Deletes the stored images that no assignment or attempt shows any longer.
import { database } from '../../db/database.ts';
import { inBatches } from '../../hosts/node/give-way.ts';
import { log } from '../../hosts/node/log.ts';
import { contentsOf } from '../keys/fingerprints.ts';

const DAY_MS = 24 * 3_600_000;
const AT_ONCE = 50;

async function imagesInUse(): Promise<Set<string>> {
  const { assignment, attempt } = await database();
  const assigned = await assignment.groupBy({ by: ['snapshot'] });
  const sat = await attempt.groupBy({ by: ['shownSnapshot', 'gradedSnapshot'] });
  const hashes = new Set([...assigned, ...sat].flatMap((row) => Object.values(row)));
  const contents = await inBatches([...hashes], AT_ONCE, (batch) => Promise.all(batch.map(contentsOf)));
  return new Set(contents.flatMap(({ images }) => [...images]));
}

/** An image is stored before the assignment that shows it, so it goes only if it was unused a day ago too. */
export async function removeUnusedImages(now = new Date()): Promise<void> {
  const { snapshotImage } = await database();
  const stored = await snapshotImage.findMany({ select: { name: true, unusedSince: true } });
  if (stored.length === 0) return;
  const used = await imagesInUse();
  const changed = stored.filter(({ name, unusedSince }) => unusedSince || !used.has(name));
  await inBatches(changed, AT_ONCE, async (batch) => {
    const those = (isUsed: boolean) => ({ in: batch.flatMap(({ name }) => (used.has(name) === isUsed ? name : [])) });
    await snapshotImage.updateMany({ where: { name: those(true) }, data: { unusedSince: null } });
    await snapshotImage.deleteMany({ where: { name: those(false), unusedSince: { lte: new Date(+now - DAY_MS) } } });
    await snapshotImage.updateMany({ where: { name: those(false), unusedSince: null }, data: { unusedSince: now } });
    return [];
  });
}

export function removeUnusedImagesDaily(): void {
  const remove = () => removeUnusedImages().catch((error) => log('warn', 'unused images', { error }));
  void remove();
  setInterval(remove, DAY_MS).unref();
}
