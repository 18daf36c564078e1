import { FileJson, Lock } from 'lucide-react';
import { type DragEvent, useState } from 'react';
import { type Export, MAX_EXPORT_BYTES, openExport, TOO_LARGE } from '../../../topology/open-export.ts';
import { Button } from '../../kit/button.tsx';
import { FileField } from '../../kit/field.tsx';
import { messageOfError } from '../../kit/message-of-error.ts';
import { ErrorLine } from '../../kit/status.tsx';
import { useTextFile } from '../../kit/text-file.tsx';
import { EXAMPLE_EXPORT } from './example.ts';
import styles from './topology.module.css';

async function exportIn(file: File, encoding?: string): Promise<Export> {
  if (file.size > MAX_EXPORT_BYTES) throw new Error(TOO_LARGE);
  const { decodeFile } = await import('../../../hosts/text/decode.ts');
  return openExport(decodeFile(new Uint8Array(await file.arrayBuffer()), { encoding, name: file.name }).text);
}

export function OpenFile({ onOpen }: { onOpen(name: string, file: Export): void }) {
  const [error, setError] = useState<string>();
  const [isOver, setIsOver] = useState(false);
  const { onFile, picker } = useTextFile((file, encoding) => {
    setError(undefined);
    if (!file) return;
    exportIn(file, encoding).then(
      (opened) => onOpen(file.name, opened),
      (thrown) => setError(messageOfError(thrown)),
    );
  });

  function drag(event: DragEvent) {
    event.preventDefault();
    setIsOver(event.type === 'dragover');
    if (event.type === 'drop') void onFile(event.dataTransfer.files[0]);
  }

  return (
    <section
      aria-label="Open a file"
      className={styles.open}
      data-over={isOver || undefined}
      onDragOver={drag}
      onDragLeave={drag}
      onDrop={drag}
    >
      <FileJson size={36} strokeWidth={1.4} aria-hidden />
      <h2>Find out what your own queues can lose</h2>
      <p>
        Warren draws your broker’s definitions. On each queue it then plays a restart, a crash, a lost node, a flood, a
        poison message, an absent consumer and expiry.
      </p>
      <FileField
        label="Choose a definitions file, or drop one here"
        accept=".json,application/json"
        onFile={onFile}
        hint={
          <>
            Make one with <code>rabbitmqctl export_definitions definitions.json</code>, or with Export definitions on
            the management page.
          </>
        }
      />
      {picker}
      <ErrorLine error={error} />
      <Button onClick={() => onOpen('An example', openExport(EXAMPLE_EXPORT))}>Try an example</Button>
      <p className={styles.private}>
        <Lock size={13} aria-hidden /> The file stays in this tab. It is not sent or stored, and its users and passwords
        are dropped as it is read.
      </p>
    </section>
  );
}
