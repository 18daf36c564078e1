import { forUnit } from '@/app/api/studio/for-authors.ts';
import { readVersion, restoreVersion } from '@/lib/authoring/studio/versions.ts';

export const GET = forUnit<{ version: string }>(({ params, unit }) => readVersion(unit, params.version));

export const POST = forUnit<{ version: string }>(async ({ params, viewer, unit }) => {
  await restoreVersion(viewer.id, unit, params.version);
  return {};
});
