import { useState } from 'react';
import { filesOf, type LabFiles, ORIGINAL } from '../../../authoring/studio/labs/lab-files.ts';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Row } from '../../kit/page.tsx';
import { Note } from '../../kit/status.tsx';
import { SaveNotice } from '../../saving/save-notice.tsx';
import { CopyCourseButton } from '../studio/create-dialog.tsx';
import { labFolder } from './address.ts';
import { ArchiveButton } from './archive-button.tsx';
import { FilesDiff } from './files-diff.tsx';
import type { BuilderView } from './lab-view.ts';
import type { Drafting } from './use-lab-draft.ts';

/** Whatever stands between a lab's draft and its publication, and the way out. */
export function LabNotices({ view, drafting, title }: { view: BuilderView; drafting: Drafting; title: string }) {
  const [other, setOther] = useState<LabFiles>();
  return (
    <>
      {view.readOnly && (
        <Note>
          <Row>
            {view.readOnly} You can draft here and download the files, but not publish.
            <CopyCourseButton course={view.course} folder={labFolder(view.id)} size="small" />
          </Row>
        </Note>
      )}
      {view.isArchived && (
        <Note>
          <Row>
            This lab is archived. Restore it to use it in a lesson or to publish a change.
            <ArchiveButton lab={view} title={title} isArchived />
          </Row>
        </Note>
      )}
      {!view.home && !view.coded && drafting.saving.value[ORIGINAL] && (
        <Note tone="warn">
          You can no longer open the lab that this is a copy of, so it has no story or goals. Write your own, or
          download or discard the draft.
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
