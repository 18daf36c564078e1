'use client';

import type { SeatView } from '../../../classroom/enrolment/seats.ts';
import type { Values } from '../../../sync/edit.ts';
import { ApiForm } from '../../kit/api-form.tsx';
import { EditForm } from '../../kit/edit-form.tsx';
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

const LABELS: Record<string, string> = {
  name: 'Name',
  email: 'Email',
  externalId: 'Student id',
  login: 'Login in the LMS',
  section: 'Section',
  extraTime: 'Extra-time factor',
};

const labelOf = (name: string) => LABELS[name] ?? name;

function SeatFields({ values, canEdit }: { values?: Values; canEdit: boolean }) {
  const field = (name: string) => ({ name, label: labelOf(name), defaultValue: values?.[name] ?? '' });
  const optional = (name: string) => <Field {...field(name)} disabled={!canEdit} autoComplete="off" />;
  return (
    <>
      <Field {...field('name')} disabled={!canEdit} required data-autofocus={!values || undefined} />
      {optional('email')}
      <div className={styles.mapping}>
        {optional('externalId')}
        {optional('login')}
        {optional('section')}
        <Field
          {...field('extraTime')}
          type="number"
          min={1}
          max={5}
          step="any"
          defaultValue={values?.extraTime ?? 1}
          required
          hint="1.5 is time and a half. It extends the timer and the closing time of timed work."
        />
      </div>
    </>
  );
}

export function SeatForm({ classId, seat, canEdit, onDone }: SeatFormProps) {
  const path = `classes/${classId}/seats`;
  if (!seat) {
    const body = (fields: Record<string, string>) => ({ ...fields, extraTime: Number(fields.extraTime) });
    return (
      <ApiForm method="POST" path={path} label="Add student" body={body} onDone={onDone}>
        <SeatFields canEdit={canEdit} />
      </ApiForm>
    );
  }
  const { id, name, email, externalId, login, section, extraTime } = seat;
  const stored = { name, email, externalId, login, section, extraTime };
  return (
    <EditForm path={`${path}/${id}`} stored={stored} wording={{ name: labelOf }} label="Save" onDone={onDone}>
      {(values) => <SeatFields values={values} canEdit={canEdit} />}
    </EditForm>
  );
}
