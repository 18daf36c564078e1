'use client';

import type { SeatView } from '../../classroom/classes/seats.ts';
import { ApiForm } from '../primitives/api-form.tsx';
import { Field } from '../primitives/field.tsx';
import styles from './roster.module.css';

interface SeatFormProps {
  classId: string;
  /** Absent for a new student. */
  seat?: SeatView;
  /** Without it, only the extra time can be changed. */
  canEdit: boolean;
  onDone(): void;
}

const OPTIONAL = { externalId: 'Student id', login: 'Login in the LMS', email: 'Email', section: 'Section' } as const;

export function SeatForm({ classId, seat, canEdit, onDone }: SeatFormProps) {
  return (
    <ApiForm
      method={seat ? 'PATCH' : 'POST'}
      path={`classes/${classId}/seats${seat ? `/${seat.id}` : ''}`}
      label={seat ? 'Save' : 'Add student'}
      body={(fields) => ({ ...fields, extraTime: Number(fields.extraTime) })}
      onDone={onDone}
    >
      <Field
        label="Name"
        name="name"
        defaultValue={seat?.name}
        disabled={!canEdit}
        required
        data-autofocus={!seat || undefined}
      />
      <div className={styles.mapping}>
        {Object.entries(OPTIONAL).map(([name, label]) => (
          <Field
            key={name}
            label={label}
            name={name}
            defaultValue={seat?.[name as keyof typeof OPTIONAL] ?? ''}
            disabled={!canEdit}
            autoComplete="off"
          />
        ))}
      </div>
      <Field
        label="Extra-time factor"
        name="extraTime"
        type="number"
        min={1}
        max={5}
        step="any"
        defaultValue={seat?.extraTime ?? 1}
        required
        hint="1.5 is time and a half. It extends the timer and the closing time of timed work."
      />
    </ApiForm>
  );
}
