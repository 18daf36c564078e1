import { courseAt, type LabParams, labAt } from '@/app/api/courses/[course]/content.ts';
import { found, Refusal } from '@/lib/classroom/refusal.ts';
import { labFolders } from '@/lib/content/course.ts';
import { hasPrograms, loadPythonVersion } from '@/lib/content/labs/python-version.ts';
import { InputError } from '@/lib/hosts/node/input-error.ts';

export async function pythonVersionAt(params: LabParams) {
  const lab = await labAt(params);
  const { dir } = found(
    labFolders(courseAt(params)).find(({ id }) => id === params.lab),
    'lab',
  );
  const version = await loadPythonVersion(dir, lab).catch((error) => {
    throw error instanceof InputError
      ? new Refusal(409, 'Its Python version has a mistake, which its author needs to mend.')
      : error;
  });
  if (version) return version;
  throw new Refusal(
    409,
    hasPrograms(lab)
      ? 'Its author has not written a Python version.'
      : 'It has no program to write, so it is the same in every language.',
  );
}
