import { useState } from 'react';
import { filesOf, type LabFiles } from '../../../authoring/studio/labs/lab-files.ts';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Row } from '../../kit/page.tsx';
import { Note } from '../../kit/status.tsx';
import { SaveNotice } from '../../saving/save-notice.tsx';
import { CopyCourseButton } from '../studio/create-dialog.tsx';
import { FilesDiff } from './files-diff.tsx';
import type { BuilderView } from './lab-view.ts';
import type { Drafting } from './use-lab-draft.ts';

/** Whatever stands between a lab's draft and its publication, and the way out. */
export function LabNotices({ view, drafting }: { view: BuilderView; drafting: Drafting }) {
  const [other, setOther] = useState<LabFiles>();
  return (
    <>
      {view.readOnly && (
        <Note>
          <Row>
            {view.readOnly} You can draft here and download the files, but not publish.
            <CopyCourseButton course={view.course} size="small" />
          </Row>
        </Note>
      )}
      <SaveNotice
        saving={drafting.saving}
        subject="Your draft of this lab"
        onCompare={(draft) => setOther(filesOf(draft))}
      />
      {drafting.isOvertaken && (
        <Note tone="warn" role="alert">
          <Row>
            Someone else has published this lab since you began, so you cannot publish yet.
            <Button size="small" onClick={() => setOther(view.published.files)}>
              Compare
            </Button>
            <Button size="small" onClick={drafting.rebase}>
              My draft may replace theirs
            </Button>
          </Row>
        </Note>
      )}
      <Dialog open={other !== undefined} onClose={() => setOther(undefined)} title="Yours and the other" shape="wide">
        {other && <FilesDiff mine={drafting.files} theirs={other} name="The other version" />}
      </Dialog>
    </>
  );
}
