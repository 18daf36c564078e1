'use client';

import { useRef, useState } from 'react';
import type { Preview } from '../../../classroom/enrolment/import-roster.ts';
import type { SaveReply } from '../../../sync/conflict-rule.ts';
import { counted } from '../../../words/counted.ts';
import { Button } from '../../kit/button.tsx';
import { ConfirmRequest } from '../../kit/confirm-request.tsx';
import { FileField, TextArea } from '../../kit/field.tsx';
import { Card, Columns, Muted, PageHeading, SaveBar, Stack } from '../../kit/page.tsx';
import { ErrorLine, Note } from '../../kit/status.tsx';
import { useTextFile } from '../../kit/text-file.tsx';
import { uploadForm, useApi } from '../../kit/use-api.ts';
import { ImportChanges } from './import-changes.tsx';
import { ImportMapping } from './import-mapping.tsx';
import styles from './roster.module.css';
import { type Source, usePreview } from './use-preview.ts';

function summaryOf({ added, changed, unchanged, bad }: Preview, removing: number): string {
  const counts = { new: added.length, changed: changed.length, removed: removing, unchanged };
  const parts = Object.entries(counts).flatMap(([what, count]) => (count > 0 ? `${count} ${what}` : []));
  if (bad.length > 0) parts.push(`${counted(bad.length, 'bad row')} left out`);
  return parts.length > 0 ? `${parts.join(', ')}.` : 'No students were found. Check the columns above.';
}

export function ImportPage({ classId, maxBytes }: { classId: string; maxBytes: number }) {
  const api = useApi({ refresh: false });
  const picker = useRef<HTMLInputElement>(null);
  const [pasted, setPasted] = useState('');
  const [source, setSource] = useState<Source>();
  const [removing, setRemoving] = useState<string[]>([]);
  const [isOvertaken, setOvertaken] = useState(false);
  const isTooLarge = source !== undefined && source.file.size > maxBytes;
  const { preview, error, isStale, replace } = usePreview(classId, isTooLarge ? undefined : source);
  const roster = `/teach/${classId}/roster`;

  function read(next: Source | undefined) {
    setSource(next);
    setRemoving([]);
    setOvertaken(false);
    api.clearError();
  }

  const chosen = useTextFile((file, encoding) => read(file && { file, reading: { encoding } }));

  function paste(text: string) {
    chosen.forget();
    setPasted(text);
    if (picker.current) picker.current.value = '';
    read(text.trim() ? { file: new Blob([text]), reading: {} } : undefined);
  }

  async function save({ file, reading }: Source, { revision }: Preview) {
    const body = uploadForm(file, { ...reading, remove: removing, revision });
    const reply = await api.send<SaveReply<Preview>>('POST', `classes/${classId}/roster`, body);
    if (reply?.saved) api.goTo(roster);
    if (reply?.saved !== false) return;
    replace(reply.theirs);
    setRemoving(removing.filter((id) => reply.theirs.missing.some((seat) => seat.id === id)));
    setOvertaken(true);
  }

  return (
    <>
      <PageHeading
        title="Import a roster"
        lead="Nothing is saved until you have seen what would change. Importing again changes only what differs."
        back={{ href: roster, label: 'Roster' }}
      />
      <Card>
        <Columns>
          <FileField
            ref={picker}
            label="Roster file"
            disabled={api.button.disabled}
            hint={`CSV, TSV or xlsx, up to ${maxBytes / 1e6} MB. A gradebook export from Canvas, Moodle or Blackboard works as it is.`}
            onFile={(file) => {
              setPasted('');
              void chosen.onFile(file);
            }}
          />
          <TextArea
            label="Or paste cells or addresses"
            rows={3}
            wrap="off"
            spellCheck={false}
            disabled={api.button.disabled}
            value={pasted}
            onChange={({ target }) => paste(target.value)}
          />
        </Columns>
        {chosen.picker}
      </Card>
      <ErrorLine error={isTooLarge ? `A file can be at most ${maxBytes / 1e6} MB.` : error} />
      {isStale && !preview && <Muted role="status">Reading…</Muted>}
      {source && preview && (
        <>
          <ImportMapping
            preview={preview}
            reading={source.reading}
            onChange={(reading) => read({ ...source, reading: { ...reading, encoding: source.reading.encoding } })}
          />
          <Stack className={isStale ? styles.stale : undefined} aria-busy={isStale}>
            <ImportChanges preview={preview} removing={removing} onRemoving={setRemoving} />
          </Stack>
          <SaveBar>
            <Button
              variant="primary"
              {...api.button}
              disabled={
                isStale || Boolean(error) || preview.added.length + preview.changed.length + removing.length === 0
              }
              onClick={() => save(source, preview)}
            >
              Save roster
            </Button>
            <span role="status">{summaryOf(preview, removing.length)}</span>
            <ErrorLine error={api.error} />
            {isOvertaken && (
              <Note tone="warn" role="alert">
                <strong>Not saved.</strong> Someone changed the roster after this file was read. The list now shows what
                saving would change. Check it, and save again.
              </Note>
            )}
          </SaveBar>
          <ConfirmRequest api={api} />
        </>
      )}
    </>
  );
}
