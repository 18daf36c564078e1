import { bodyOf } from '@/app/api/body.ts';
import { forSignedIn } from '@/app/api/endpoint.ts';
import { changeName, nameSchema } from '@/lib/classroom/accounts/names.ts';

export const PUT = forSignedIn(async ({ request, viewer }) =>
  changeName(viewer, (await bodyOf(request, nameSchema)).name),
);
