import { type SubmitEvent, useState } from 'react';
import { type SourceFiles, sourceFilesSchema } from '../../sandbox/source.ts';
import { Button } from '../primitives/button.tsx';
import { Dialog } from '../primitives/dialog.tsx';
import styles from './controls.module.css';

interface FileDialogProps {
  open: boolean;
  files: SourceFiles;
  onAdd(name: string, text: string): void;
  onClose(): void;
}

const NEW_PROGRAM = `import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL);
const channel = await connection.createChannel();
`;

export function FileDialog({ open, files, onAdd, onClose }: FileDialogProps) {
  const [problem, setProblem] = useState('');

  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const typed = String(new FormData(event.currentTarget).get('name')).trim();
    const name = typed.includes('.') ? typed : `${typed}.js`;
    const refusal = Object.hasOwn(files, name)
      ? `There is already a ${name}.`
      : sourceFilesSchema.safeParse({ ...files, [name]: '' }).error?.issues[0]?.message;
    setProblem(refusal ?? '');
    if (!refusal) onAdd(name, /\.m?[jt]s$/.test(name) ? NEW_PROGRAM : '');
  }

  return (
    <Dialog open={open} onClose={onClose} title="Add a file">
      <form className={styles.form} data-bare onSubmit={submit}>
        <label className={styles.field} data-wide>
          <span>File name</span>
          <input
            name="name"
            required
            pattern=".*\S.*"
            placeholder="auditor.js"
            autoComplete="off"
            autoCapitalize="off"
            spellCheck={false}
          />
        </label>
        <output className={styles.outcome} data-failed>
          {problem}
        </output>
        <div className={styles.footer}>
          <Button type="submit" variant="primary">
            Add
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
