import { useState } from 'react';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Row, Stack } from '../../kit/page.tsx';
import { ErrorLine, Note } from '../../kit/status.tsx';
import { CopyCourseButton } from './create-dialog.tsx';
import { Changes } from './diff.tsx';
import type { Saving } from './publish-bar.tsx';

interface Props extends Saving {
  /** The files that someone else has published since this author's text began. */
  overtaken: string[];
  /** Takes what is published now as the starting point of the author's text. */
  onRebase(): void;
}

/** Whatever stands between a draft and its publication, and the way out. */
export function Notices({ unit, state, saver, overtaken, onRebase }: Props) {
  const [comparing, setComparing] = useState(false);
  return (
    <>
      {unit.readOnly && (
        <Note>
          <Row>
            {unit.readOnly} You can draft here and download the files, but not publish.
            <CopyCourseButton course={unit.course} size="small" />
          </Row>
        </Note>
      )}
      {state.status === 'failed' && (
        <ErrorLine error={`${state.message} Your text is still here, so keep this tab open.`} />
      )}
      {state.status === 'conflict' && (
        <Note tone="warn" role="alert">
          <Row>
            {state.message}
            <Button size="small" onClick={() => saver.overwrite()}>
              Keep this tab’s text
            </Button>
            <Button size="small" onClick={() => saver.abandon().then(() => location.reload())}>
              Load the other tab’s
            </Button>
          </Row>
        </Note>
      )}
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
        <Stack>
          <p>Bring what you want of their change into your draft, or discard your draft to take theirs whole.</p>
          <Row>
            <Button
              onClick={() => {
                onRebase();
                setComparing(false);
              }}
            >
              My draft may replace theirs
            </Button>
          </Row>
          <Changes unit={unit} />
        </Stack>
      </Dialog>
    </>
  );
}
