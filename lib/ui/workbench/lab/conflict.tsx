import { SaveNotice } from '../../saving/save-notice.tsx';
import type { LabWork } from '../../saving/use-lab-work.ts';
import type { Compared } from './comparison.tsx';

/** Whatever keeps a lab's code from being saved. It shows nothing while all is well. */
export function Conflict({ work, onCompare }: { work: LabWork; onCompare(compared: Compared): void }) {
  if (!work.saving) return null;
  return (
    <SaveNotice
      saving={work.saving}
      subject="This lab"
      isInset
      locked={work.frozen}
      onlyRefusals={!work.submit}
      onCompare={(source) => onCompare({ name: 'The other version', source })}
    />
  );
}
