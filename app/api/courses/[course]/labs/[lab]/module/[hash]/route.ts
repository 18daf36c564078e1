import { readFile } from 'node:fs/promises';
import { type LabParams, labAt } from '@/app/api/courses/[course]/content.ts';
import { forAnyone } from '@/app/api/endpoint.ts';
import { Refusal } from '@/lib/words/refusal.ts';

export const GET = forAnyone<LabParams & { hash: string }>(async ({ params, viewer }) => {
  const { hash, path } = (await labAt({ params, viewer })).publicModule;
  if (params.hash !== hash) throw new Refusal(404, 'This lab has changed. Reload the page.');
  return new Response(await readFile(path), {
    headers: {
      'Content-Type': 'text/javascript; charset=utf-8',
      'Cache-Control': 'private, max-age=31536000, immutable',
    },
  });
});
