import { Download, History as HistoryIcon, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { LabFiles } from '../../../authoring/studio/labs/lab-files.ts';
import { Button } from '../../kit/button.tsx';
import { ConfirmDialog } from '../../kit/confirm-dialog.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Muted, Row, Stack } from '../../kit/page.tsx';
import { ErrorLine } from '../../kit/status.tsx';
import { useApi } from '../../kit/use-api.ts';
import { SaveIndicator } from '../../saving/save-indicator.tsx';
import { studioHref } from '../studio/address.ts';
import { VersionList } from '../studio/history.tsx';
import styles from '../studio/studio.module.css';
import { labRoute } from './address.ts';
import { FilesDiff } from './files-diff.tsx';
import type { BuilderView } from './lab-view.ts';
import type { Drafting } from './use-lab-draft.ts';

interface Props {
  view: BuilderView;
  drafting: Drafting;
}

function LabHistory({ view, drafting, onDone }: Props & { onDone(): void }) {
  const { send, error } = useApi();
  const [opened, setOpened] = useState<{ id: string; files: LabFiles }>();

  async function open(id: string) {
    const version = await send<{ files: LabFiles }>('GET', labRoute(view, `versions/${id}`));
    if (version) setOpened({ ...version, id });
  }
  function restore(files: LabFiles) {
    drafting.change(() => files, 'That version is now your draft.');
    onDone();
  }

  return (
    <Stack>
      <VersionList versions={view.versions} opened={opened?.id} onOpen={open} />
      <ErrorLine error={error} />
      {opened && (
        <>
          <Row>
            <Button variant="primary" onClick={() => restore(opened.files)}>
              Restore as my draft
            </Button>
            <Muted>{drafting.isChanged && 'It replaces your present draft. '}Students see it once you publish.</Muted>
          </Row>
          <FilesDiff mine={drafting.files} theirs={opened.files} name="That version" />
        </>
      )}
    </Stack>
  );
}

/** `children` is the button that publishes. */
export function LabActions({ view, drafting, children }: Props & { children: ReactNode }) {
  const api = useApi({ refresh: false });
  const [dialog, setDialog] = useState<'history' | 'discard'>();
  const close = () => setDialog(undefined);
  const { saving, synced, isChanged } = drafting;
  const { disabled } = api.button;
  const isNew = view.home === undefined;

  async function discard() {
    await synced.abandon();
    if (!(await api.send('DELETE', labRoute(view)))) return;
    if (isNew) location.assign(studioHref({ course: view.course, folder: '' }));
    else location.reload();
  }

  return (
    <Row className={styles.publishBar}>
      <span role="status" className={styles.status}>
        <SaveIndicator state={saving.saveState} whenSaved={isChanged ? 'Draft saved' : 'Published'} />
      </span>
      {!view.readOnly && !isNew && (
        <Button variant="ghost" disabled={disabled} onClick={() => setDialog('history')}>
          <HistoryIcon size={16} /> <span>History</span>
        </Button>
      )}
      {isChanged && (
        <Button variant="ghost" disabled={disabled} onClick={() => setDialog('discard')}>
          <Trash2 size={16} /> <span>Discard</span>
        </Button>
      )}
      <Button
        variant={view.readOnly ? 'primary' : 'ghost'}
        disabled={disabled}
        onClick={async () => (await synced.flush()) && location.assign(`/api/${labRoute(view, 'download')}`)}
      >
        <Download size={16} /> <span>Download</span>
      </Button>
      {children}
      <Dialog open={dialog === 'history'} onClose={close} title="Earlier versions" shape="wide">
        <LabHistory view={view} drafting={drafting} onDone={close} />
      </Dialog>
      <ConfirmDialog
        open={dialog === 'discard'}
        title="Discard your draft?"
        text={isNew ? 'It was never published, so nothing of it will be left.' : 'You go back to what is published.'}
        action="Discard draft"
        api={api}
        onConfirm={discard}
        onClose={close}
      />
    </Row>
  );
}
