import { readFile } from 'node:fs/promises';
import { type LessonParams, lessonAt } from '@/app/api/courses/[course]/content.ts';
import { forAnyone } from '@/app/api/endpoint.ts';
import { imageResponse } from '@/app/api/image-response.ts';
import { found } from '@/lib/classroom/refusal.ts';
import { findImage } from '@/lib/content/images.ts';

export const GET = forAnyone<LessonParams & { path: string[] }>(async ({ params, viewer }) => {
  const { file, type } = found(findImage((await lessonAt({ params, viewer })).dir, params.path.join('/')), 'image');
  return imageResponse(await readFile(file), type);
});
