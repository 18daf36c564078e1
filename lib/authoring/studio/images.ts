// An added image is a draft too, in base 64, until the lesson or quiz that shows it is published.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename, extname, parse } from 'node:path';
import { endingOf, findImage, IMAGE_TYPES } from '../../content/images.ts';
import { database } from '../../db/database.ts';
import { slugOf } from '../../quiz/ids.ts';
import { Refusal } from '../../words/refusal.ts';
import { draftedPaths, draftKey } from './drafts.ts';
import { pathOf, type Unit } from './units.ts';

const MAX_DRAFT_IMAGES = 50;

const showsImages = ({ kind }: Unit) => kind === 'lesson' || kind === 'assessment';

/** Selects the images that the author has added to a unit so far. A lesson's own folder may be called `images` too. */
export async function imageDrafts(userId: string, unit: Unit) {
  const isOwn = (path: string) => path === pathOf(unit, `images/${basename(path)}`) && extname(path) in IMAGE_TYPES;
  return { userId, course: unit.course.id, path: { in: (await draftedPaths(userId, unit.course.id)).filter(isOwn) } };
}

/** Resolves to the path by which the lesson shows it. The path holds its hash, so it never replaces another image. */
export async function addImage(userId: string, unit: Unit, givenName: string, bytes: Uint8Array): Promise<string> {
  if (!showsImages(unit)) throw new Refusal(400, 'Only a lesson or an assessment can show images.');
  const ending = endingOf(bytes);
  if (!ending) throw new Refusal(400, 'That is not a PNG, JPEG, GIF, WebP, AVIF or SVG image.');
  const { studioDraft } = await database();
  if ((await studioDraft.count({ where: await imageDrafts(userId, unit) })) >= MAX_DRAFT_IMAGES) {
    throw new Refusal(400, `A draft can add ${MAX_DRAFT_IMAGES} images. Publish it to add more.`);
  }
  const hash = createHash('sha256').update(bytes).digest('hex').slice(0, 10);
  const name = `images/${slugOf(parse(givenName).name, 'image')}-${hash}${ending}`;
  const key = draftKey(userId, unit, name);
  const create = { ...key, text: Buffer.from(bytes).toString('base64'), base: '', revision: 1 };
  await studioDraft.upsert({ where: { userId_course_path: key }, create, update: {} });
  return name;
}

export interface Image {
  bytes: Buffer<ArrayBuffer>;
  type: string;
  isDraft: boolean;
}

/** One that the author has added, or else one in the lesson's folder. */
export async function readImage(userId: string, unit: Unit, name: string): Promise<Image | undefined> {
  const type = IMAGE_TYPES[extname(name).toLowerCase()];
  if (!type || !showsImages(unit)) return undefined;
  const draft = await (await database()).studioDraft.findFirst({ where: draftKey(userId, unit, name) });
  if (draft) return { bytes: Buffer.from(draft.text, 'base64'), type, isDraft: true };
  const file = findImage(unit.dir, name)?.file;
  return file ? { bytes: readFileSync(file), type, isDraft: false } : undefined;
}
