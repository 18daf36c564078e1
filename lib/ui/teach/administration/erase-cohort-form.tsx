'use client';

import { Button } from '../../kit/button.tsx';
import { Field } from '../../kit/field.tsx';
import { FieldRow, Muted, Stack } from '../../kit/page.tsx';
import { ErrorLine } from '../../kit/status.tsx';
import { useApi, withFields } from '../../kit/use-api.ts';

export function EraseCohortForm({ path, accounts }: { path: string; accounts: number }) {
  const api = useApi({ refresh: false });
  async function erase({ title }: Record<string, string>) {
    if (await api.send('DELETE', path, { title, accounts })) api.goTo('/administration/classes?erased');
  }
  return (
    <form method="post" onSubmit={withFields(erase)}>
      <Stack>
        <FieldRow>
          <Field label="Type the class’s title" name="title" autoComplete="off" required />
          <Button type="submit" variant="danger" {...api.button}>
            Erase for good
          </Button>
        </FieldRow>
        <ErrorLine error={api.error} />
        <Muted role="status">
          {api.busy && 'Erasing. A large class can take a few minutes, and goes on if you leave this page.'}
        </Muted>
      </Stack>
    </form>
  );
}
