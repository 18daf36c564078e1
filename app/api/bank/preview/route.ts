import { bodyOf } from '@/app/api/body.ts';
import { forThoseWho } from '@/app/api/endpoint.ts';
import { canTeach } from '@/lib/classroom/accounts/roles.ts';
import { preview, previewSchema } from '@/lib/classroom/bank/preview.ts';

export const POST = forThoseWho(canTeach, async ({ request, viewer }) =>
  preview(viewer, await bodyOf(request, previewSchema)),
);
