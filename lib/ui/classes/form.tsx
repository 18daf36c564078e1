'use client';

import { type ReactNode, useState } from 'react';
import { Button, type ButtonLook } from '../primitives/button.tsx';
import { Muted, Row, Stack } from '../primitives/page.tsx';
import { ErrorLine } from '../primitives/status.tsx';
import { type Method, useApi, withFields } from '../primitives/use-api.ts';
import styles from './classes.module.css';

interface Request<Reply> {
  method: Method;
  path: string;
  onDone?(reply: Reply): void;
}

interface ApiFormProps<Reply> extends Request<Reply> {
  label: string;
  variant?: ButtonLook['variant'];
  /** Makes the body from the fields, when it is not just those. */
  body?(fields: Record<string, string>): unknown;
  /** Puts the button beside the fields, and empties them afterwards. */
  inline?: boolean;
  /** What to say when it has worked. */
  done?: string;
  /** Off when `onDone` leaves the page. */
  refresh?: boolean;
  children: ReactNode;
}

export function ApiForm<Reply>({
  method,
  path,
  label,
  body,
  inline,
  done,
  onDone,
  children,
  ...rest
}: ApiFormProps<Reply>) {
  const api = useApi({ refresh: rest.refresh });
  const [isDone, setDone] = useState(false);
  const submit = withFields(async (fields, form) => {
    const reply = await api.send<Reply>(method, path, body ? body(fields) : fields);
    setDone(reply !== undefined);
    if (reply === undefined) return;
    if (inline) form.reset();
    onDone?.(reply);
  });
  const button = (
    <Button type="submit" variant={rest.variant ?? (inline ? 'secondary' : 'primary')} {...api.button}>
      {label}
    </Button>
  );
  return (
    <form method="post" onSubmit={submit} onChange={() => setDone(false)}>
      <Stack>
        {inline ? (
          <div className={styles.inline}>
            {children}
            {button}
          </div>
        ) : (
          children
        )}
        <ErrorLine error={api.error} />
        {!inline && (
          <Row>
            {button}
            <Muted role="status">{isDone && done}</Muted>
          </Row>
        )}
      </Stack>
    </form>
  );
}

interface ApiButtonProps<Reply> extends Request<Reply>, ButtonLook {
  body?: unknown;
  /** A question to agree to first. */
  confirm?: string;
  'aria-label'?: string;
  children: ReactNode;
}

export function ApiButton<Reply>({ method, path, body, confirm, onDone, ...button }: ApiButtonProps<Reply>) {
  const api = useApi();
  async function send() {
    if (confirm && !window.confirm(confirm)) return;
    const reply = await api.send<Reply>(method, path, body);
    if (reply !== undefined) onDone?.(reply);
  }
  return (
    <>
      <Button {...button} {...api.button} onClick={send} />
      <ErrorLine error={api.error} />
    </>
  );
}
