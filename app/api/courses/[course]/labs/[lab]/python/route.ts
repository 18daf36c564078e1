import { type LabParams, labAt } from '@/app/api/courses/[course]/content.ts';
import { forAnyone } from '@/app/api/endpoint.ts';
import { pikaOrRefusal } from '@/app/api/python/pika.ts';
import { pythonVersionOf } from './version.ts';

export const GET = forAnyone<LabParams>(async ({ params, viewer }) => {
  const { starter, outline } = pythonVersionOf(await labAt({ params, viewer }));
  await pikaOrRefusal();
  return { starter, outline };
});
