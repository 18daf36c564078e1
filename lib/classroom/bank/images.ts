// The images of a bank's questions.
import { type NamedImage, namedImage } from '../../content/question-images.ts';
import { database } from '../../db/database.ts';
import { imageAddress, imagesIn } from '../../quiz/images.ts';
import type { Question } from '../../quiz/schema.ts';
import { Refusal } from '../../words/refusal.ts';
import type { Viewer } from '../records.ts';
import { imageFor } from './image-access.ts';

const MAX_BANK_BYTES = 100_000_000;
/** An upload comes before its question is saved, and an unsaved form can wait in a browser for days. */
const UNUSED_FOR_MS = 7 * 24 * 3_600_000;

async function removeUnused(ownerId: string, now: Date): Promise<void> {
  const { bankImage, bankQuestion } = await database();
  const used = imagesIn(await bankQuestion.findMany({ where: { ownerId, question: { contains: 'images/' } } }));
  const where = { ownerId, addedAt: { lt: new Date(+now - UNUSED_FOR_MS) } };
  const old = await bankImage.findMany({ where, select: { name: true } });
  const unused = old.map(({ name }) => name).filter((name) => !used.includes(name));
  if (unused.length > 0) await bankImage.deleteMany({ where: { ...where, name: { in: unused } } });
}

/** Call it before saving the questions that show them. */
export async function addImages(ownerId: string, images: NamedImage[], now = new Date()): Promise<void> {
  if (images.length === 0) return;
  await removeUnused(ownerId, now);
  const { bankImage } = await database();
  const kept = await bankImage.findMany({ where: { ownerId }, select: { name: true, size: true } });
  const sizes = new Map(kept.map(({ name, size }) => [name, size]));
  for (const { name, bytes } of images) sizes.set(name, bytes.length);
  if ([...sizes.values()].reduce((sum, size) => sum + size, 0) > MAX_BANK_BYTES) {
    throw new Refusal(413, `A bank holds at most ${MAX_BANK_BYTES / 1e6} MB of images.`);
  }
  for (const { name, bytes } of images) {
    await bankImage.upsert({
      where: { ownerId_name: { ownerId, name } },
      create: { ownerId, name, data: Buffer.from(bytes).toString('base64'), size: bytes.length, addedAt: now },
      update: { addedAt: now },
    });
  }
}

/** Resolves to the address by which a question shows it. */
export async function uploadImage(ownerId: string, bytes: Uint8Array): Promise<string> {
  const image = namedImage(bytes);
  if (!image) throw new Refusal(400, 'That is not a PNG, JPEG, GIF, WebP, AVIF or SVG image.');
  await addImages(ownerId, [image]);
  return imageAddress(image.name);
}

/** Gives a bank its own copy of each image that the question shows, from wherever the viewer may see it. */
export async function copyImages(viewer: Viewer, ownerId: string, question: Question): Promise<void> {
  const names = question.format === 'markdown' ? imagesIn(question) : [];
  if (names.length === 0) return;
  const where = { ownerId, name: { in: names } };
  const kept = await (await database()).bankImage.findMany({ where, select: { name: true } });
  for (const name of names.filter((one) => !kept.some((row) => row.name === one))) {
    const bytes = await imageFor(viewer, name);
    if (!bytes) throw new Refusal(400, `The image \`${imageAddress(name)}\` is missing. Insert it again.`);
    await addImages(ownerId, [{ name, bytes }]);
  }
}
