'use client';

import { useState } from 'react';
import type { ErasurePreview } from '../../../classroom/personal-data/erase.ts';
import { counted } from '../../../words/counted.ts';
import { Button } from '../../kit/button.tsx';
import { ConfirmDialog } from '../../kit/confirm-dialog.tsx';
import { Field } from '../../kit/field.tsx';
import { FieldRow, Row, Stack } from '../../kit/page.tsx';
import { saveJson } from '../../kit/save-file.ts';
import { DoneLine, ErrorLine, Note } from '../../kit/status.tsx';
import { useApi, withFields } from '../../kit/use-api.ts';

const PATH = 'administration/people';

function Consequences({ holdings, seats, doubtful }: ErasurePreview) {
  return (
    <>
      <p>
        They have {holdings}
        {seats.length > 0 && `: ${seats.join(', ')}`}.
      </p>
      <p>All their work and scores go too. This cannot be undone.</p>
      {doubtful.length > 0 && (
        <Note tone="warn">
          These seats have their address, but no account holds them, so they stay: {doubtful.join(', ')}. To erase them
          too, name the address afterwards.
        </Note>
      )}
    </>
  );
}

/** With `login`, for that account alone. */
export function PersonalData({ login }: { login?: string }) {
  const [api, eraser] = [useApi(), useApi({ refresh: !login })];
  const [who, setWho] = useState(login ?? '');
  const [doomed, setDoomed] = useState<ErasurePreview & { who: string }>();
  const [done, setDone] = useState('');

  async function download() {
    setDone('');
    const data = await api.send<{ person: string; doubtfulSeats: number }>('POST', `${PATH}/export`, { who });
    if (!data) return;
    saveJson(`warren-${who}.json`, data);
    const leftOut = `It leaves out ${counted(data.doubtfulSeats, 'free seat')} with their address.`;
    setDone(`Exported the data of ${data.person}. ${data.doubtfulSeats > 0 ? leftOut : ''}`);
  }

  async function ask() {
    setDone('');
    const preview = await api.send<ErasurePreview>('POST', `${PATH}/erase/preview`, { who });
    if (preview) setDoomed({ ...preview, who });
  }

  async function erase() {
    const reply = await eraser.send<{ summary: string }>('POST', `${PATH}/erase`, { who: doomed?.who });
    if (!reply) return;
    if (login) return eraser.goTo('/administration');
    setDoomed(undefined);
    setWho('');
    setDone(reply.summary);
  }

  return (
    <form method="post" onSubmit={withFields(download)}>
      <Stack>
        <FieldRow>
          {!login && (
            <Field
              label="Whose data"
              placeholder="Login name or email address"
              value={who}
              onChange={({ target }) => {
                setWho(target.value);
                api.clearError();
              }}
              disabled={api.button.disabled}
              autoCapitalize="none"
              autoComplete="off"
              required
            />
          )}
          <Row>
            <Button type="submit" {...api.button}>
              Export
            </Button>
            <Button {...api.button} onClick={({ currentTarget }) => currentTarget.form?.reportValidity() && ask()}>
              Erase…
            </Button>
          </Row>
        </FieldRow>
        <ErrorLine error={api.error} />
        <DoneLine text={done} />
      </Stack>
      <ConfirmDialog
        open={doomed !== undefined}
        title={`Erase ${doomed?.person}?`}
        text={doomed && <Consequences {...doomed} />}
        action="Erase for good"
        api={eraser}
        onConfirm={erase}
        onClose={() => setDoomed(undefined)}
      />
    </form>
  );
}
