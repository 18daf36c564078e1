'use client';

import { type ComponentProps, type ReactNode, useState } from 'react';
import { ApiError, callApi } from '../../kit/api.ts';
import { Button, type ButtonLook } from '../../kit/button.tsx';
import { Field } from '../../kit/field.tsx';
import { DoneLine, ErrorLine } from '../../kit/status.tsx';
import { useHydrated } from '../../kit/use-hydrated.ts';
import { useProgressStore } from '../../saving/progress-provider.tsx';
import styles from './account.module.css';

const LAST_SYNC_MS = 3000;

interface AccountFormProps {
  /** The route under /api/account that takes the fields. */
  action: string;
  /** Sends `login`, `password` and `name` as a new `account`, beside the other fields. */
  makesAccount?: boolean;
  /** Sent beside the form's own. */
  fields?: Record<string, string>;
  label: string;
  variant?: ButtonLook['variant'];
  /** Where to go afterwards, or what to say. Without it, the server says where to go. */
  onSuccess?: { goTo: string } | { say: string };
  /** More fields, shown once the server has said that there were too many tries. */
  whenLimited?: ReactNode;
  children?: ReactNode;
}

function withAccount({ login, password, name, ...rest }: Record<string, unknown>) {
  return { ...rest, account: { login, password, name } };
}

export function AccountForm({
  action,
  makesAccount,
  fields: fixed,
  label,
  variant = 'primary',
  onSuccess,
  whenLimited,
  children,
}: AccountFormProps) {
  const store = useProgressStore();
  const hydrated = useHydrated();
  const [state, setState] = useState<{ busy?: boolean; error?: string; done?: string }>({});
  const [isLimited, setLimited] = useState(false);

  async function send(form: HTMLFormElement) {
    if (state.busy) return;
    setState({ busy: true });
    try {
      // What is not sent in time stays in this browser, until its owner signs in here again.
      await Promise.race([store.sync(), new Promise((resolve) => setTimeout(resolve, LAST_SYNC_MS))]);
      const fields = { ...Object.fromEntries(new FormData(form)), ...fixed };
      const body = makesAccount ? withAccount(fields) : fields;
      const { next } = await callApi<{ next: string }>(`account/${action}`, { method: 'POST', body });
      // A whole page load, so that nothing of the last person stays in memory.
      if (!onSuccess || 'goTo' in onSuccess) return location.assign(onSuccess?.goTo ?? next);
      form.reset();
      setState({ done: onSuccess.say });
    } catch (error) {
      if (error instanceof ApiError && error.status === 429) setLimited(true);
      setState({ error: (error as Error).message });
    }
  }

  return (
    <form
      method="post"
      className={children ? styles.card : styles.bare}
      onSubmit={(event) => {
        event.preventDefault();
        void send(event.currentTarget);
      }}
    >
      {children}
      <ErrorLine error={state.error} />
      {isLimited && whenLimited}
      <Button type="submit" variant={variant} size="large" disabled={!hydrated} aria-disabled={state.busy}>
        {label}
      </Button>
      <DoneLine text={state.done} />
    </form>
  );
}

/** For linking an account that is already here. */
export function OwnerFields({ login }: { login?: string }) {
  return (
    <>
      <AccountField label="Login name in Warren" name="login" autoComplete="username" defaultValue={login} />
      <AccountField label="Password" name="password" type="password" autoComplete="current-password" />
    </>
  );
}

export function AccountField(props: ComponentProps<typeof Field>) {
  return <Field className={styles.field} autoCapitalize="none" spellCheck={false} required {...props} />;
}
