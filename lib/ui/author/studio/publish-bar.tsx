import { BookOpen, Download, History as HistoryIcon, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Button, buttonClass } from '../../kit/button.tsx';
import { ConfirmDialog } from '../../kit/confirm-dialog.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Row } from '../../kit/page.tsx';
import { ErrorLine } from '../../kit/status.tsx';
import { useApi } from '../../kit/use-api.ts';
import { SaveIndicator } from '../../saving/save-indicator.tsx';
import { routeOf, studioHref } from './address.ts';
import { History } from './history.tsx';
import { PublishForm } from './publish-form.tsx';
import styles from './studio.module.css';
import { hasDraft, type UnitView } from './unit-view.ts';
import type { Drafts } from './use-drafts.ts';

interface Props {
  unit: UnitView;
  drafts: Drafts;
  /** Takes what is published now as the starting point of the author's text. */
  onRebase(): void;
}

/** Whatever replaces the text from outside the editor ends by loading the page afresh. */
export function PublishBar({ unit, drafts, onRebase }: Props) {
  const api = useApi({ refresh: false });
  const { send, error, button } = api;
  const [dialog, setDialog] = useState<'publish' | 'history' | 'discard'>();
  const close = () => setDialog(undefined);
  const isWithdrawn = [unit.courseStatus, unit.lessonStatus ?? 'published'].some((status) => status !== 'published');
  const isDrafted = hasDraft(unit) || drafts.hasSaved;
  const isChanged = isDrafted || drafts.isUnsaved;
  const whenSaved = (then: () => void) => async () => (await drafts.flush()) && then();

  async function replace(method: 'POST' | 'DELETE', action: string) {
    await (method === 'DELETE' ? drafts.abandon() : drafts.flush());
    if (!(await send(method, routeOf(unit, action)))) return;
    if (unit.isNew) location.assign(studioHref({ ...unit, folder: '' }));
    else location.reload();
  }

  return (
    <Row className={styles.publishBar}>
      <span role="status" className={styles.status}>
        <SaveIndicator
          state={drafts.saveState}
          whenSaved={isDrafted ? 'Draft saved' : isWithdrawn ? 'No changes' : 'Published'}
        />
      </span>
      {unit.href && !isChanged && (
        <a className={buttonClass()} href={unit.href}>
          <BookOpen size={16} /> <span>See the lesson</span>
        </a>
      )}
      {!unit.readOnly && !unit.isNew && (
        <Button variant="ghost" disabled={button.disabled} onClick={() => setDialog('history')}>
          <HistoryIcon size={16} /> <span>History</span>
        </Button>
      )}
      {isChanged && (
        <Button variant="ghost" disabled={button.disabled} onClick={() => setDialog('discard')}>
          <Trash2 size={16} /> <span>Discard</span>
        </Button>
      )}
      <Button
        variant={unit.readOnly ? 'primary' : 'ghost'}
        disabled={button.disabled}
        onClick={whenSaved(() => location.assign(`/api/${routeOf(unit, 'download')}`))}
      >
        <Download size={16} /> <span>Download</span>
      </Button>
      {!unit.readOnly && (
        <Button
          variant="primary"
          disabled={button.disabled || !isChanged}
          onClick={whenSaved(() => setDialog('publish'))}
        >
          Publish…
        </Button>
      )}

      <Dialog open={dialog === 'publish'} onClose={close} title="Publish" shape={unit.isNew ? 'narrow' : 'wide'}>
        <PublishForm unit={unit} onRebase={onRebase} onPublished={() => location.reload()} />
      </Dialog>
      <Dialog open={dialog === 'history'} onClose={close} title="Earlier versions" shape="wide">
        <ErrorLine error={error} />
        <History unit={unit} onRestore={(id) => replace('POST', `versions/${id}`)} />
      </Dialog>
      <ConfirmDialog
        open={dialog === 'discard'}
        title="Discard your draft?"
        text={
          unit.isNew ? 'It was never published, so nothing of it will be left.' : 'You go back to what is published.'
        }
        action="Discard draft"
        api={api}
        onConfirm={() => replace('DELETE', 'draft')}
        onClose={close}
      />
    </Row>
  );
}
