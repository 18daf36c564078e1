'use client';
import { Button } from '../../kit/button.tsx';
import { ErrorLine } from '../../kit/status.tsx';
import { useApi, withFields } from '../../kit/use-api.ts';
import styles from '../attempt/attempt.module.css';
import { CodeField } from '../attempt/code-form.tsx';

interface StartProps {
  assignmentId: string;
  number: number;
  needsCode: boolean;
  label: string;
}

export function StartForm({ assignmentId, number, needsCode, label }: StartProps) {
  const { send, goTo, error, button } = useApi({ refresh: false });
  const start = withFields(async ({ code }) => {
    const path = `assignments/${assignmentId}/attempts`;
    const started = await send<{ number: number }>('POST', path, { number, code });
    if (started) goTo(`/${path}/${started.number}`);
  });
  return (
    <form onSubmit={start} className={styles.code}>
      {needsCode && <CodeField />}
      <ErrorLine error={error} />
      <div>
        <Button type="submit" variant="primary" size="large" {...button}>
          {label}
        </Button>
      </div>
    </form>
  );
}
