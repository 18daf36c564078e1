import { z } from 'zod';
import { bodyOf } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { settingsSchema } from '@/lib/classroom/assignments/settings.ts';
import { checked } from '@/lib/classroom/checked.ts';
import { createAssignment, refuseUnannounced } from '@/lib/classroom/teaching/assignments.ts';
import { sourceSchema } from '@/lib/classroom/teaching/source.ts';

const choice = z.boolean().default(false);
const contentSchema = z.object({ source: sourceSchema, isDraft: choice, opensNow: choice });

export const POST = forStaff('edit', async ({ request, staff }) => {
  const body = await bodyOf(request, z.unknown());
  const [{ source, isDraft, opensNow }, settings] = [checked(contentSchema, body), checked(settingsSchema, body)];
  if (!isDraft && !opensNow) refuseUnannounced(source, settings);
  const { id } = await createAssignment(staff, source, settings, isDraft);
  return { id };
});
