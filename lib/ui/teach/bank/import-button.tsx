import { Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ImportReport } from '../../../classroom/bank/records.ts';
import { counted } from '../../../words/counted.ts';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { FileField } from '../../kit/field.tsx';
import { InlineText } from '../../kit/inline-text.tsx';
import { Muted, Row, Stack } from '../../kit/page.tsx';
import { Scrollable } from '../../kit/scrollable.tsx';
import { ErrorLine, Note } from '../../kit/status.tsx';
import { useTextFile } from '../../kit/text-file.tsx';
import { uploadForm, useApi } from '../../kit/use-api.ts';
import styles from './bank.module.css';
import { QuestionSummary } from './question-list.tsx';

function Findings({ report: { format, entries, losses }, children }: { report: ImportReport; children: ReactNode }) {
  const skipped = losses.filter(({ isSkipped }) => isSkipped).length;
  return (
    <>
      <Note role="status" tone={entries.length === 0 ? 'bad' : losses.length > 0 ? 'warn' : 'good'}>
        Read as {format}: {counted(entries.length, 'question')} can be carried over
        {skipped > 0 && `, and ${skipped} cannot`}.{losses.length === 0 && ' Nothing is lost.'}
      </Note>
      {entries.length > 0 && <Row>{children}</Row>}
      {losses.length > 0 && (
        <Scrollable label="What cannot be carried over" className={styles.losses}>
          <dl>
            {losses.map(({ place, name, message, isSkipped }, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: the list never changes
              <div key={index} data-skipped={isSkipped || undefined}>
                <dt>{place}</dt>
                <dd>
                  {name && <strong>{name}. </strong>}
                  <InlineText text={message} />
                </dd>
              </div>
            ))}
          </dl>
        </Scrollable>
      )}
      {entries.length > 0 && (
        <Scrollable label="Questions in the file" className={styles.found}>
          <ul className={styles.list}>
            {entries.map((entry) => (
              <li key={entry.question.id}>
                <QuestionSummary entry={entry} />
              </li>
            ))}
          </ul>
        </Scrollable>
      )}
    </>
  );
}

type Chosen = { file: File; encoding?: string };

function ImportForm({ target, onImported }: { target: string; onImported(report: ImportReport): void }) {
  const { send, busy, error, clearError, button } = useApi({ refresh: false });
  const [read, setRead] = useState<Chosen & { report: ImportReport }>();
  const upload = ({ file, encoding }: Chosen, save: boolean) =>
    send<ImportReport>('POST', 'bank/import', uploadForm(file, { save, encoding }));

  const { onFile, picker } = useTextFile(async (file, encoding) => {
    setRead(undefined);
    clearError();
    const report = file && (await upload({ file, encoding }, false));
    if (report) setRead({ file, encoding, report });
  });

  async function save(chosen: Chosen) {
    const report = await upload(chosen, true);
    if (report) onImported(report);
  }

  return (
    <Stack>
      <FileField
        label="File"
        hint="Moodle XML, GIFT or Aiken, or a Canvas QTI export (.zip), up to 8 MB. Nothing is added until you confirm."
        onFile={onFile}
      />
      {/* One file is read at a time, so a choice made meanwhile would be shown but not used. */}
      {picker && <div inert={busy}>{picker}</div>}
      {busy && !read && <Muted role="status">Reading the file…</Muted>}
      <ErrorLine error={error} />
      {read && (
        <Findings report={read.report}>
          <Button variant="primary" {...button} onClick={() => void save(read)}>
            Add {counted(read.report.entries.length, 'question')} to {target}
          </Button>
        </Findings>
      )}
    </Stack>
  );
}

/** `target` completes "Add 3 questions to". */
export function ImportButton({ target, onImported }: { target: string; onImported(report: ImportReport): void }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <Upload size={16} /> Import
      </Button>
      <Dialog open={isOpen} onClose={() => setOpen(false)} title="Import questions" shape="wide">
        <ImportForm
          target={target}
          onImported={(report) => {
            setOpen(false);
            onImported(report);
          }}
        />
      </Dialog>
    </>
  );
}
