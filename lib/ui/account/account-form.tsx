'use client';

import { CircleAlert, CircleCheck } from 'lucide-react';
import { type ComponentProps, type ReactNode, useId, useState } from 'react';
import { Button, type ButtonLook } from '../primitives/button.tsx';
import { useHydrated } from '../primitives/use-hydrated.ts';
import { callApi } from '../progress/api.ts';
import { useProgressStore } from '../progress/progress-provider.tsx';
import styles from './account.module.css';

const LAST_SYNC_MS = 3000;

interface AccountFormProps {
  /** The route under /api/account that takes the fields. */
  action: string;
  /** Sends `login`, `password` and `name` as a new `account`, beside the other fields. */
  makesAccount?: boolean;
  label: string;
  variant?: ButtonLook['variant'];
  /** Where to go afterwards, or what to say. Without it, the server says where to go. */
  onSuccess?: { goTo: string } | { say: string };
  children?: ReactNode;
}

function withAccount({ login, password, name, ...rest }: Record<string, unknown>) {
  return { ...rest, account: { login, password, name } };
}

export function AccountForm({
  action,
  makesAccount,
  label,
  variant = 'primary',
  onSuccess,
  children,
}: AccountFormProps) {
  const store = useProgressStore();
  const hydrated = useHydrated();
  const [state, setState] = useState<{ busy?: boolean; error?: string; done?: string }>({});

  async function send(form: HTMLFormElement) {
    if (state.busy) return;
    setState({ busy: true });
    try {
      // What is not sent in time stays in this browser, until its owner signs in here again.
      await Promise.race([store.sync(), new Promise((resolve) => setTimeout(resolve, LAST_SYNC_MS))]);
      const fields = Object.fromEntries(new FormData(form));
      const body = makesAccount ? withAccount(fields) : fields;
      const { next } = await callApi<{ next: string }>(`account/${action}`, { method: 'POST', body });
      // A whole page load, so that nothing of the last person stays in memory.
      if (!onSuccess || 'goTo' in onSuccess) return location.assign(onSuccess?.goTo ?? next);
      form.reset();
      setState({ done: onSuccess.say });
    } catch (error) {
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
      {state.error && (
        <p role="alert" className={styles.error}>
          <CircleAlert size={18} /> {state.error}
        </p>
      )}
      <Button type="submit" variant={variant} size="large" disabled={!hydrated} aria-disabled={state.busy}>
        {label}
      </Button>
      <p role="status" className={state.done ? styles.done : 'visually-hidden'}>
        {state.done && <CircleCheck size={18} />} {state.done}
      </p>
    </form>
  );
}

export function Field({ label, hint, ...input }: { label: string; hint?: string } & ComponentProps<'input'>) {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        aria-describedby={hint && `${id}-hint`}
        autoCapitalize="none"
        spellCheck={false}
        required
        {...input}
      />
      {hint && <p id={`${id}-hint`}>{hint}</p>}
    </div>
  );
}
