import { useState } from 'react';
import { type SourceFiles, sourceFilesSchema } from '../../sandbox/source.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Field } from '../kit/field.tsx';
import { Row, Stack } from '../kit/page.tsx';
import { ErrorLine } from '../kit/status.tsx';
import { withFields } from '../kit/use-api.ts';
import { openingLinesOf } from './example.ts';

interface FileDialogProps {
  open: boolean;
  files: SourceFiles;
  onAdd(name: string, text: string): void;
  onClose(): void;
}

export function FileDialog({ open, files, onAdd, onClose }: FileDialogProps) {
  const [problem, setProblem] = useState('');

  function submit(fields: Record<string, string>) {
    const typed = fields.name?.trim() ?? '';
    const name = typed.includes('.') ? typed : `${typed}.js`;
    const refusal = Object.hasOwn(files, name)
      ? `There is already a ${name}.`
      : sourceFilesSchema.safeParse({ ...files, [name]: '' }).error?.issues[0]?.message;
    setProblem(refusal ?? '');
    if (!refusal) onAdd(name, openingLinesOf(name));
  }

  return (
    <Dialog open={open} onClose={onClose} title="Add a file">
      <form onSubmit={withFields(submit)}>
        <Stack>
          <Field
            label="File name"
            name="name"
            required
            pattern=".*\S.*"
            placeholder="auditor.js or auditor.py"
            autoComplete="off"
            autoCapitalize="off"
            spellCheck={false}
            data-autofocus
          />
          <ErrorLine error={problem} />
          <Row>
            <Button type="submit" variant="primary">
              Add
            </Button>
          </Row>
        </Stack>
      </form>
    </Dialog>
  );
}
