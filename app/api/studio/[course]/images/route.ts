import { uploadOf } from '@/app/api/body.ts';
import { imageResponse } from '@/app/api/image-response.ts';
import { forUnit } from '@/app/api/studio/for-authors.ts';
import { addImage, readImage } from '@/lib/authoring/studio/images.ts';
import { MAX_IMAGE_BYTES } from '@/lib/content/images.ts';
import { imagePath } from '@/lib/content/mdx/links.ts';
import { found } from '@/lib/words/refusal.ts';

export const POST = forUnit(async ({ request, viewer, unit }) => {
  const { name, bytes } = await uploadOf(request, MAX_IMAGE_BYTES);
  return { path: await addImage(viewer.id, unit, name, bytes) };
});

export const GET = forUnit(async ({ request, viewer, unit }) => {
  const path = found(imagePath(new URL(request.url).searchParams.get('path') ?? ''), 'image');
  const { bytes, type } = found(await readImage(viewer.id, unit, path), 'image');
  return imageResponse(bytes, type);
});
