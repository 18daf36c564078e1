import { download } from '@/app/api/download.ts';
import { forUnit } from '@/app/api/studio/for-authors.ts';
import { zipOf } from '@/lib/authoring/studio/download.ts';

export const GET = forUnit(async ({ viewer, unit }) =>
  download(`${unit.course.id}-${unit.folder || 'outline'}.zip`, await zipOf(viewer.id, unit), 'application/zip'),
);
