'use client';

import type { SeatView } from '../../../classroom/classes/seats.ts';
import { ApiForm } from '../../kit/api-form.tsx';
import { Field } from '../../kit/field.tsx';
import styles from './roster.module.css';

interface SeatFormProps {
  classId: string;
  /** Absent for a new student. */
  seat?: SeatView;
  /** Without it, only the extra time can be changed. */
  canEdit: boolean;
  onDone(): void;
}

export function SeatForm({ classId, seat, canEdit, onDone }: SeatFormProps) {
  const optional = (name: 'email' | 'externalId' | 'login' | 'section', label: string) => (
    <Field label={label} name={name} defaultValue={seat?.[name] ?? ''} disabled={!canEdit} autoComplete="off" />
  );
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
      {optional('email', 'Email')}
      <div className={styles.mapping}>
        {optional('externalId', 'Student id')}
        {optional('login', 'Login in the LMS')}
        {optional('section', 'Section')}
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
      </div>
    </ApiForm>
  );
}
