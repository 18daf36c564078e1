import { download } from '@/app/api/download.ts';
import { forLab } from '@/app/api/studio/for-lab.ts';
import { zipOfLab } from '@/lib/authoring/studio/labs/download.ts';

export const GET = forLab(async ({ viewer, lab }) =>
  download(`${lab.course.id}-${lab.id}.zip`, await zipOfLab(viewer.id, lab), 'application/zip'),
);
