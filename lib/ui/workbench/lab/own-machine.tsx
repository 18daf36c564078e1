import { Terminal } from 'lucide-react';
import { Fragment, useState } from 'react';
import type { LabReport } from '../../../grader/report.ts';
import { Button } from '../../kit/button.tsx';
import { CopyButton } from '../../kit/copy-button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Field } from '../../kit/field.tsx';
import { messageOfError } from '../../kit/message-of-error.ts';
import { Muted, Stack } from '../../kit/page.tsx';
import { ErrorLine } from '../../kit/status.tsx';
import type { LabView } from '../../saving/lab-view.ts';
import styles from './own-machine.module.css';

function Command({ line }: { line: string }) {
  return (
    <figure className={styles.command}>
      <pre>
        {line.split(' ').map((word, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a word may repeat, and the line never changes
          <Fragment key={index}>
            {index > 0 && ' '}
            <span>{word}</span>
          </Fragment>
        ))}
      </pre>
      <CopyButton />
    </figure>
  );
}

/** How to solve the lab in any language with `warren lab`, and the way back in for a run made there. */
export function OwnMachine({ lab, onOpen }: { lab: LabView; onOpen(report: LabReport): void }) {
  const [open, setOpen] = useState(false);
  const [error, setError] = useState<string>();
  const { id, roles = [] } = lab.outline;
  const command = `warren lab ${lab.course}/${id}${roles.length > 1 ? ` --program ${roles[0]}` : ''}`;

  async function read(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    try {
      const { MAX_SAVED_RUN_BYTES, readSavedRun } = await import('../../../grader/saved-run.ts');
      if (file.size > MAX_SAVED_RUN_BYTES)
        throw new Error(`A saved run can be at most ${MAX_SAVED_RUN_BYTES / 1e6} MB.`);
      onOpen(readSavedRun(id, await file.text()));
      setError(undefined);
      setOpen(false);
    } catch (cause) {
      setError(messageOfError(cause));
    }
    // The next run is saved under the same name, and choosing that again has to count as a change.
    input.value = '';
  }

  if (roles.length === 0) return null;
  return (
    <>
      <Button variant="ghost" size="small" title="Solve it on your own machine" onClick={() => setOpen(true)}>
        <Terminal size={14} aria-hidden /> Your own machine
      </Button>
      <Dialog open={open} onClose={() => setOpen(false)} title="Solve it in any language">
        <Stack>
          <p>
            With Warren installed, this plays the same story against your own program, and judges the same goals. It is
            practice, and nothing is recorded.
          </p>
          <div className={styles.step}>
            <p>
              <b>1. Start a project</b> in an empty folder, and follow the instructions that it prints.
            </p>
            <Command line={`${command} --init go`} />
            <Muted>
              <code>--init</code> also takes <code>java</code>, <code>spring</code> and <code>python</code>.
              {roles.length > 1 && ` You write one of ${roles.join(' and ')}, and the lab runs the others.`}
            </Muted>
          </div>
          <div className={styles.step}>
            <p>
              <b>2. Play the lab</b>, with your own command at the end.
            </p>
            <Command line={`${command} --save run.json -- go run .`} />
          </div>
          <Field label="Watch a saved run here" type="file" accept=".json" onChange={({ target }) => read(target)} />
          <ErrorLine error={error} />
        </Stack>
      </Dialog>
    </>
  );
}
