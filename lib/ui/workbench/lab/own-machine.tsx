import { Terminal } from 'lucide-react';
import { useState } from 'react';
import type { LabReport } from '../../../grader/report.ts';
import { Button } from '../../primitives/button.tsx';
import { Dialog } from '../../primitives/dialog.tsx';
import { Field } from '../../primitives/field.tsx';
import { Muted, Stack } from '../../primitives/page.tsx';
import { ErrorLine } from '../../primitives/status.tsx';
import type { LabView } from '../../progress/lab-view.ts';
import styles from './language.module.css';
import { messageOfError } from './use-lab-run.ts';

/** How to solve the lab in any language with `warren lab`, and the way back in for a run made there. */
export function OwnMachine({ lab, onOpen }: { lab: LabView; onOpen(report: LabReport): void }) {
  const [open, setOpen] = useState(false);
  const [error, setError] = useState<string>();
  const { id, roles = [] } = lab.outline;
  const command = `warren lab ${lab.course}/${id}${roles.length > 1 ? ` --program ${roles[0]}` : ''}`;

  async function read(file: File | undefined) {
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
  }

  if (roles.length === 0) return null;
  return (
    <>
      <Button variant="ghost" size="small" onClick={() => setOpen(true)}>
        <Terminal size={14} aria-hidden /> Your own machine
      </Button>
      <Dialog open={open} onClose={() => setOpen(false)} title="Solve it in any language">
        <Stack>
          <p>
            With Warren installed, this plays the same story against your own program, and judges the same goals. It is
            practice, and nothing is recorded. In an empty folder:
          </p>
          <pre className={styles.command}>{`${command} --init go\n${command} --save run.json -- go run .`}</pre>
          <Muted>
            <code>--init</code> also takes <code>java</code>, <code>spring</code> and <code>python</code>.
            {roles.length > 1 && ` You write one of ${roles.join(' and ')}, and the lab plays the rest.`}
          </Muted>
          <Field
            label="Watch a saved run here"
            type="file"
            accept=".json"
            onChange={({ target }) => read(target.files?.[0])}
          />
          <ErrorLine error={error} />
        </Stack>
      </Dialog>
    </>
  );
}
