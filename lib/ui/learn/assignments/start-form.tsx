'use client';
import { Button } from '../../kit/button.tsx';
import { Field } from '../../kit/field.tsx';
import { ErrorLine } from '../../kit/status.tsx';
import { useApi, withFields } from '../../kit/use-api.ts';
import styles from './assignments.module.css';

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
    <form onSubmit={start} className={styles.start}>
      {needsCode && (
        <Field
          label="Start code"
          hint="Staff give it out in the room."
          name="code"
          required
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
        />
      )}
      <ErrorLine error={error} />
      <div>
        <Button type="submit" variant="primary" size="large" {...button}>
          {label}
        </Button>
      </div>
    </form>
  );
}
