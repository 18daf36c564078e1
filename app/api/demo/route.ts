import { z } from 'zod';
import { bodyOf } from '@/app/api/body.ts';
import { forAnyone, json } from '@/app/api/endpoint.ts';
import { ROLES } from '@/lib/classroom/demo/cast.ts';
import { enterDemo } from '@/lib/classroom/demo/demo.ts';

export const POST = forAnyone(async ({ request }) => {
  const { role } = await bodyOf(request, z.object({ role: z.enum(ROLES) }));
  return json({}, { headers: await enterDemo(role) });
});
