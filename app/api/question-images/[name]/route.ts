import { extname } from 'node:path';
import { forAnyone } from '@/app/api/endpoint.ts';
import { imageResponse } from '@/app/api/image-response.ts';
import { browserOf } from '@/lib/classroom/attempts/browser-cookie.ts';
import { imageFor } from '@/lib/classroom/bank/image-access.ts';
import { IMAGE_TYPES } from '@/lib/content/images.ts';
import { found } from '@/lib/words/refusal.ts';

export const GET = forAnyone<{ name: string }>(async ({ request, params: { name }, viewer }) => {
  const type = found(IMAGE_TYPES[extname(name)], 'image');
  return imageResponse(found(await imageFor(viewer, name, await browserOf(request.headers)), 'image'), type);
});
