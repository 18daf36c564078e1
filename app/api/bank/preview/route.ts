import { bodyOf } from '@/app/api/body.ts';
import { forSignedIn } from '@/app/api/endpoint.ts';
import { preview, previewSchema } from '@/lib/classroom/bank/preview.ts';
import { mustHaveAnyBank } from '@/lib/classroom/bank/sharing.ts';

export const POST = forSignedIn(async ({ request, viewer }) => {
  await mustHaveAnyBank(viewer);
  return preview(viewer, await bodyOf(request, previewSchema));
});
