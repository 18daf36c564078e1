'use client';
import { Button } from '../../kit/button.tsx';
import { Field } from '../../kit/field.tsx';
import { ErrorLine } from '../../kit/status.tsx';
import { useApi, withFields } from '../../kit/use-api.ts';
import styles from './attempt.module.css';

export function CodeField() {
  return (
    <Field
      label="Start code"
      hint="Staff will tell you this code in the room."
      name="code"
      required
      autoComplete="off"
      autoCapitalize="none"
      spellCheck={false}
    />
  );
}

/** Lets this browser into a running attempt. Without `onEntered`, the page is then loaded again. */
export function CodeForm({ attemptId, onEntered }: { attemptId: string; onEntered?(): void }) {
  const { send, error, button } = useApi({ refresh: !onEntered });
  const enter = withFields(async ({ code }) => {
    if (await send('POST', `attempts/${attemptId}/browsers`, { code })) onEntered?.();
  });
  return (
    <form method="post" onSubmit={enter} className={styles.code}>
      <CodeField />
      <ErrorLine error={error} />
      <div>
        <Button type="submit" variant="primary" size="large" {...button}>
          Continue in this browser
        </Button>
      </div>
    </form>
  );
}
