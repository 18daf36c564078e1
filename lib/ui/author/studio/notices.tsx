import { type ReactNode, useState } from 'react';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Row, Stack } from '../../kit/page.tsx';
import { Note } from '../../kit/status.tsx';
import { CopyCourseButton } from './create-dialog.tsx';
import { Changes } from './diff.tsx';
import type { UnitView } from './unit-view.ts';
import { VisibilityNote } from './visibility-note.tsx';

interface Props {
  unit: UnitView;
  /** The files that someone else has published since this author's text began. */
  overtaken: string[];
  /** Takes what is published now as the starting point of the author's text. */
  onRebase(): void;
  /** What keeps the draft from being saved. */
  children: ReactNode;
}

export function Comparison({ unit, onRebase }: Pick<Props, 'unit' | 'onRebase'>) {
  return (
    <Stack>
      <p>Bring what you want of their change into your draft, or discard your draft to take theirs whole.</p>
      <Row>
        <Button onClick={onRebase}>My draft may replace theirs</Button>
      </Row>
      <Changes unit={unit} />
    </Stack>
  );
}

/** Whatever stands between a draft and its publication, and the way out. */
export function Notices({ unit, overtaken, onRebase, children }: Props) {
  const [comparing, setComparing] = useState(false);
  return (
    <>
      {unit.readOnly && (
        <Note>
          <Row>
            {unit.readOnly} You can draft here and download the files, but not publish.
            <CopyCourseButton course={unit.course} folder={unit.folder} size="small" />
          </Row>
        </Note>
      )}
      {!unit.readOnly && <VisibilityNote unit={unit} />}
      {children}
      {overtaken.length > 0 && (
        <Note tone="warn" role="alert">
          <Row>
            Someone else has changed {overtaken.join(' and ')} since you began, so you cannot publish yet.
            <Button size="small" onClick={() => setComparing(true)}>
              Compare
            </Button>
          </Row>
        </Note>
      )}
      <Dialog open={comparing} onClose={() => setComparing(false)} title="Yours and theirs" shape="wide">
        <Comparison
          unit={unit}
          onRebase={() => {
            onRebase();
            setComparing(false);
          }}
        />
      </Dialog>
    </>
  );
}
