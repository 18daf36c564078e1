import { readFile } from 'node:fs/promises';
import { type LessonParams, lessonAt } from '@/app/api/courses/[course]/content.ts';
import { forAnyone } from '@/app/api/endpoint.ts';
import { found } from '@/lib/classroom/refusal.ts';
import { findImage } from '@/lib/content/images.ts';

export const GET = forAnyone<LessonParams & { path: string[] }>(async ({ params }) => {
  const { file, type } = found(findImage(lessonAt(params).dir, params.path.join('/')), 'image');
  return new Response(await readFile(file), {
    headers: {
      'Content-Type': type,
      'Cache-Control': 'max-age=60',
      // An SVG can hold script, which would run if it were opened by itself.
      'Content-Security-Policy': "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox",
    },
  });
});
