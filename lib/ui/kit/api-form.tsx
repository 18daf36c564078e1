'use client';

import { type ReactNode, useState } from 'react';
import { Button, type ButtonLook } from './button.tsx';
import { type Confirmation, ConfirmDialog } from './confirm-dialog.tsx';
import { FieldRow, Row, Stack } from './page.tsx';
import { ErrorLine } from './status.tsx';
import { type Method, useApi, withFields } from './use-api.ts';

interface Request<Reply> {
  method: Method;
  path: string;
  onDone?(reply: Reply): void;
  /** The page to open afterwards. Without one, this page's data is loaded again. */
  goTo?(reply: Reply): string;
}

interface ApiFormProps<Reply> extends Request<Reply> {
  label: string;
  variant?: ButtonLook['variant'];
  /** Makes the body from the fields, when it is not just those. */
  body?(fields: Record<string, string>): unknown;
  /** Puts the button beside the fields, and empties them afterwards. */
  inline?: boolean;
  children: ReactNode;
}

/** `send` resolves to whether the request worked. */
function useRequest<Reply>({ method, path, onDone, goTo }: Request<Reply>) {
  const api = useApi({ refresh: !goTo });
  async function send(body: unknown): Promise<boolean> {
    const reply = await api.send<Reply>(method, path, body);
    if (reply === undefined) return false;
    onDone?.(reply);
    if (goTo) api.goTo(goTo(reply));
    return true;
  }
  return { api, send };
}

export function ApiForm<Reply>({ label, variant, body, inline, children, ...request }: ApiFormProps<Reply>) {
  const { api, send } = useRequest(request);
  const submit = withFields(async (fields, form) => {
    const hasWorked = await send(body ? body(fields) : fields);
    if (hasWorked && inline) form.reset();
  });
  const button = (
    <Button type="submit" variant={variant ?? (inline ? 'secondary' : 'primary')} {...api.button}>
      {label}
    </Button>
  );
  return (
    <form method="post" onSubmit={submit}>
      <Stack>
        {inline ? (
          <FieldRow>
            {children}
            {button}
          </FieldRow>
        ) : (
          children
        )}
        <ErrorLine error={api.error} />
        {!inline && <Row>{button}</Row>}
      </Stack>
    </form>
  );
}

interface ApiButtonProps<Reply> extends Request<Reply>, ButtonLook {
  body?: unknown;
  /** A question to agree to first. */
  confirm?: Confirmation;
  disabled?: boolean;
  'aria-label'?: string;
  children: ReactNode;
}

export function ApiButton<Reply>({ method, path, onDone, goTo, body, confirm, ...button }: ApiButtonProps<Reply>) {
  const { api, send } = useRequest({ method, path, onDone, goTo });
  const [isAsking, setAsking] = useState(false);
  const act = async () => (await send(body)) && setAsking(false);
  return (
    <>
      <Button
        {...button}
        {...api.button}
        disabled={button.disabled || api.button.disabled}
        onClick={confirm ? () => setAsking(true) : act}
      />
      {confirm ? (
        <ConfirmDialog {...confirm} open={isAsking} api={api} onConfirm={act} onClose={() => setAsking(false)} />
      ) : (
        <ErrorLine error={api.error} />
      )}
    </>
  );
}
