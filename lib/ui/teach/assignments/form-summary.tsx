import { useEffect, useRef, useState } from 'react';
import { whatStudentsMeet } from '../../../classroom/assignments/summary.ts';
import { isTest } from '../../../classroom/assignments/terms.ts';
import type { Values } from '../../../sync/edit.ts';
import { valuesIn } from '../../kit/edit-form.tsx';
import { Checkbox } from '../../kit/field.tsx';
import { Stack } from '../../kit/page.tsx';
import { Note } from '../../kit/status.tsx';

interface SummaryProps {
  kind: string;
  /** Those that the form starts with. */
  values: Values;
  zone: string;
  isNew?: boolean;
  isDraft?: boolean;
}

/** Says what students will meet, by the fields of the form around it. */
export function FormSummary({ kind, values: first, zone, isNew, isDraft }: SummaryProps) {
  const box = useRef<HTMLDivElement>(null);
  const [values, setValues] = useState(first);
  useEffect(() => {
    const form = box.current?.closest('form');
    if (!form) return;
    const read = () => setValues(valuesIn(form));
    // Fields that React fills in, such as a date's, have their value only after the event.
    const readSoon = () => setTimeout(read);
    read();
    form.addEventListener('input', readSoon);
    form.addEventListener('change', readSoon);
    return () => {
      form.removeEventListener('input', readSoon);
      form.removeEventListener('change', readSoon);
    };
  }, []);

  const mustChoose = isNew && isTest(kind, values) && !values.opensAt;
  return (
    <Stack ref={box}>
      <Note tone={mustChoose ? 'warn' : 'info'}>
        <Stack>
          <p aria-live="polite" suppressHydrationWarning>
            {isDraft && 'Once it is published: '}
            {whatStudentsMeet(kind, values, zone)}
          </p>
          {mustChoose && <Checkbox name="opensNow" label="Open it now" hint="Or give it an opening time, above." />}
        </Stack>
      </Note>
    </Stack>
  );
}
