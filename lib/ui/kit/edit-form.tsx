'use client';

import { Fragment, type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Value, Values } from '../../sync/edit.ts';
import { Button } from './button.tsx';
import { ConfirmRequest } from './confirm-request.tsx';
import styles from './edit-form.module.css';
import { Muted, Row, Stack } from './page.tsx';
import { ErrorLine, Note } from './status.tsx';
import { withFields } from './use-api.ts';
import { type Clash, type Side, useEdit } from './use-edit.ts';
import { useLeaveGuard } from './use-leave-guard.ts';

export interface Wording {
  name(field: string): string;
  text?(field: string, value: Value): string;
}

const plainText = (_field: string, value: Value) => (typeof value === 'string' ? `“${value}”` : `${value ?? 'empty'}`);

export function ClashNote({
  clashes,
  wording,
  onChoose,
}: {
  clashes: Clash[];
  wording: Wording;
  onChoose(side: Side): void;
}) {
  const { name, text = plainText } = wording;
  if (clashes.length === 0) return null;
  return (
    <Note tone="warn" role="alert">
      <Stack>
        <p>
          <strong>Not saved.</strong> Someone changed {clashes.length === 1 ? 'this' : 'these'} while you had the form
          open.
        </p>
        <ul className={styles.clashes}>
          {clashes.map(({ field, mine, theirs }) => (
            <li key={field}>
              <strong>{name(field)}:</strong> theirs is {text(field, theirs)}, and yours is {text(field, mine)}.
            </li>
          ))}
        </ul>
        <Row>
          <Button size="small" onClick={() => onChoose('theirs')}>
            Keep theirs and save
          </Button>
          <Button size="small" onClick={() => onChoose('mine')}>
            Use mine and save
          </Button>
        </Row>
      </Stack>
    </Note>
  );
}

/** A form's fields as values: trimmed, null where empty, and numbers where the field is one. */
export function valuesIn(form: HTMLFormElement): Values {
  const entries = [...new FormData(form)].map(([name, given]) => {
    const [text, control] = [String(given).trim(), form.elements.namedItem(name)];
    const isNumber = control instanceof HTMLInputElement && control.type === 'number';
    return [name, text === '' ? null : isNumber ? Number(text) : text];
  });
  return Object.fromEntries(entries);
}

/** Calls `onDone` once the page has its new data, so that a form which is opened again starts from that. */
export function useDone(isDone: boolean, onDone?: () => void): void {
  const done = useEffectEvent(() => onDone?.());
  useEffect(() => {
    if (isDone) done();
  }, [isDone]);
}

interface EditFormProps {
  path: string;
  stored: Values;
  wording: Wording;
  label: string;
  /** Shown beside the button until it is saved. */
  hint?: string;
  /** A second button, which saves these values in place of the fields'. */
  reset?: { label: string; values: Values };
  onDone?(): void;
  onCancel?(): void;
  /** The fields, each named as its value is. */
  children(values: Values): ReactNode;
}

/** A form for something stored. It saves only what the person changed, and asks if someone else changed that too. */
export function EditForm(props: EditFormProps) {
  const { path, stored, wording, label, hint, reset, onDone, onCancel, children } = props;
  const { api, shown, key, clashes, save } = useEdit(path, stored);
  const form = useRef<HTMLFormElement>(null);
  const [stage, setStage] = useState<'shown' | 'edited' | 'saved'>('shown');
  useDone(stage === 'saved' && !api.busy, onDone);
  useLeaveGuard(stage === 'edited' && !onDone);

  const held = () => (form.current ? valuesIn(form.current) : {});
  const send = async (side?: Side, instead?: Values) => (await save(held(), side, instead)) && setStage('saved');
  return (
    <form ref={form} method="post" onSubmit={withFields(() => send())} onChange={() => setStage('edited')}>
      <Stack>
        <Fragment key={key}>{children(shown)}</Fragment>
        <ClashNote
          clashes={clashes}
          wording={wording}
          onChoose={(side) => form.current?.reportValidity() && send(side)}
        />
        <ErrorLine error={api.error} />
        <Row>
          <Button type="submit" variant="primary" {...api.button}>
            {label}
          </Button>
          {reset && (
            <Button {...api.button} onClick={() => send(undefined, reset.values)}>
              {reset.label}
            </Button>
          )}
          {onCancel && <Button onClick={onCancel}>Cancel</Button>}
          <Muted role="status">{stage === 'saved' ? 'Saved.' : hint}</Muted>
        </Row>
      </Stack>
      <ConfirmRequest api={api} />
    </form>
  );
}
