import type { LabParams } from '@/app/api/courses/[course]/content.ts';
import { forAnyone } from '@/app/api/endpoint.ts';
import { pikaOrRefusal } from '@/app/api/python/pika.ts';
import { issueSeed } from '@/lib/classroom/grading/replays.ts';
import { pythonVersionAt } from './version.ts';

export const GET = forAnyone<LabParams>(async ({ params, viewer }) => {
  const { starter, outline } = await pythonVersionAt(params);
  await pikaOrRefusal();
  return { starter, outline, issued: await issueSeed({ ...params, userId: viewer?.id ?? null }) };
});
