import { z } from 'zod';
import { bodyOf } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { createAssignment } from '@/lib/classroom/assignments/assignments.ts';
import { settingsSchema } from '@/lib/classroom/assignments/settings.ts';
import { sourceSchema } from '@/lib/classroom/assignments/source.ts';
import { checked } from '@/lib/classroom/checked.ts';

const contentSchema = z.object({ source: sourceSchema });

export const POST = forStaff('edit', async ({ request, staff }) => {
  const body = await bodyOf(request, z.unknown());
  const { id } = await createAssignment(staff, checked(contentSchema, body).source, checked(settingsSchema, body));
  return { id };
});
