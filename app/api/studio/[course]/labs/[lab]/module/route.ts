import { forLab } from '@/app/api/studio/for-lab.ts';
import { draftModule } from '@/lib/authoring/studio/labs/module.ts';

export const GET = forLab(async ({ request, viewer, lab }) => {
  const code = await draftModule(viewer.id, lab, new URL(request.url).searchParams.get('version') ?? '');
  // A worker that is started again may need a version that the draft has since left behind.
  const headers = {
    'Content-Type': 'text/javascript; charset=utf-8',
    'Cache-Control': 'private, max-age=3600',
    Vary: 'Cookie',
  };
  return new Response(code, { headers });
});
