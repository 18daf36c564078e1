import type { LoadedLab } from '@/lib/content/labs/load-lab.ts';
import { hasPrograms } from '@/lib/content/labs/python-version.ts';
import { Refusal } from '@/lib/words/refusal.ts';

export function pythonVersionOf(lab: LoadedLab) {
  if (lab.python) return lab.python;
  if (lab.pythonMistake) throw new Refusal(409, 'Its Python version has a mistake, which its author needs to mend.');
  throw new Refusal(
    409,
    hasPrograms(lab)
      ? 'Its author has not written a Python version.'
      : 'It has no program to write, so it is the same in every language.',
  );
}
