'use client';

import { useState } from 'react';
import { counted } from '../../../words/counted.ts';
import { Button } from '../../kit/button.tsx';
import { ConfirmRequest } from '../../kit/confirm-request.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { ClashNote, useDone } from '../../kit/edit-form.tsx';
import { Field } from '../../kit/field.tsx';
import { Muted, Row, Stack } from '../../kit/page.tsx';
import { ErrorLine, Note } from '../../kit/status.tsx';
import { withFields } from '../../kit/use-api.ts';
import { type Side, useEdit } from '../../kit/use-edit.ts';
import { useHydrated } from '../../kit/use-hydrated.ts';

/** Whose minutes, and how many they have been given so far. */
export interface MinutesOf {
  student?: { id: string; name: string };
  minutes: number;
  /** The dialog's main button takes minutes back. */
  isTakingBack?: boolean;
}

interface MinutesProps {
  /** The assignment's, under /api. */
  path: string;
  onClose(): void;
}

const WORDING = { name: () => 'minutes added in all' };

function MinutesForm({ path, student, minutes, isTakingBack, onClose }: MinutesOf & MinutesProps) {
  const { api, base, shown, clashes, save } = useEdit(`${path}/minutes`, { minutes }, { seat: student?.id ?? null });
  const [step, setStep] = useState(isTakingBack ? `${minutes}` : '5');
  const [isSaved, setSaved] = useState(false);
  useDone(isSaved && !api.busy, onClose);
  const added = Number(base.minutes);
  const choose = async (side: Side) => setSaved(await save(shown, side));
  async function move(sign: number, form: HTMLFormElement | null) {
    if (form?.reportValidity()) setSaved(await save({ minutes: Math.max(0, added + sign * Number(step)) }));
  }
  const [add, takeBack] = [
    { sign: 1, label: 'Add minutes' },
    { sign: -1, label: 'Take minutes back' },
  ];
  const [main, other] = isTakingBack ? [takeBack, add] : [add, takeBack];
  return (
    <form onSubmit={withFields((_, form) => move(main.sign, form))}>
      <Stack>
        {added > 0 && clashes.length === 0 && <p>Added so far: {counted(added, 'minute')}.</p>}
        <Field
          label="Minutes"
          type="number"
          min={1}
          step={1}
          value={step}
          onChange={({ target }) => setStep(target.value)}
          required
          data-autofocus
          hint="Moves the timer, the due time and the closing time. It reopens no attempt that has ended."
        />
        {added > 0 && (
          <Muted>Taking minutes back ends any attempt whose time is then over, and can make work late.</Muted>
        )}
        <ClashNote clashes={clashes} wording={WORDING} onChoose={choose} />
        <ErrorLine error={api.error} />
        <Row>
          <Button type="submit" variant="primary" {...api.button}>
            {main.label}
          </Button>
          {added > 0 && (
            <Button {...api.button} onClick={({ currentTarget }) => move(other.sign, currentTarget.form)}>
              {other.label}
            </Button>
          )}
          <Button onClick={onClose}>Cancel</Button>
        </Row>
      </Stack>
      <ConfirmRequest api={api} />
    </form>
  );
}

export function MinutesDialog({ of, ...props }: MinutesProps & { of: MinutesOf | undefined }) {
  return (
    <Dialog open={of !== undefined} onClose={props.onClose} title={`More time for ${of?.student?.name ?? 'everyone'}`}>
      {of && <MinutesForm {...of} {...props} />}
    </Dialog>
  );
}

/** Shown wherever dates are set, since the minutes stay when those change. */
export function AddedMinutes({ path, minutes }: { path: string; minutes: number }) {
  const [of, setOf] = useState<MinutesOf>();
  const hydrated = useHydrated();
  return (
    <>
      {minutes > 0 && (
        <Note>
          Everyone has {counted(minutes, 'minute')} added to the timer, the due time and the closing time.{' '}
          <Button size="small" disabled={!hydrated} onClick={() => setOf({ minutes, isTakingBack: true })}>
            Take back…
          </Button>
        </Note>
      )}
      <MinutesDialog path={path} of={of} onClose={() => setOf(undefined)} />
    </>
  );
}
