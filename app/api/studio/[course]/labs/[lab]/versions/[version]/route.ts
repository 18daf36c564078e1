import { forLab } from '@/app/api/studio/for-lab.ts';
import { readLabVersion } from '@/lib/authoring/studio/labs/versions.ts';

export const GET = forLab<{ version: string }>(async ({ lab, params }) => ({
  files: await readLabVersion(lab, params.version),
}));
