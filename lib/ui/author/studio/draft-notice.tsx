import { useState } from 'react';
import { Dialog } from '../../kit/dialog.tsx';
import { SaveNotice } from '../../saving/save-notice.tsx';
import type { Saving } from '../../saving/save-state.ts';
import { Diff } from './diff.tsx';

interface DraftNoticeProps<Value> {
  name: string;
  saving: Saving<Value>;
  textOf(value: Value): string;
  onlyRefusals?: boolean;
}

export function DraftNotice<Value>({ name, textOf, ...notice }: DraftNoticeProps<Value>) {
  const [other, setOther] = useState<Value>();
  return (
    <>
      <SaveNotice {...notice} subject={`Your draft of ${name}`} onCompare={setOther} />
      <Dialog open={other !== undefined} onClose={() => setOther(undefined)} title="Yours and the other" shape="wide">
        {other !== undefined && (
          <Diff
            mine={{ [name]: textOf(notice.saving.value) }}
            theirs={{ [name]: textOf(other) }}
            name="The other version"
          />
        )}
      </Dialog>
    </>
  );
}
