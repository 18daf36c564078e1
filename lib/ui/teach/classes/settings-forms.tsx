'use client';

import { useState } from 'react';
import { formatInstant } from '../../../classroom/classes/format-instant.ts';
import { counted } from '../../../words/counted.ts';
import { ApiForm } from '../../kit/api-form.tsx';
import { EditForm } from '../../kit/edit-form.tsx';
import { Field } from '../../kit/field.tsx';
import { Columns } from '../../kit/page.tsx';
import { wallClockOf } from '../../kit/wall-clock.ts';
import { ClassFields, type CourseChoice } from './class-fields.tsx';

export interface ClassDetails {
  id: string;
  title: string;
  course: string;
  timeZone: string;
}

const WORDING = { name: (field: string) => (field === 'timeZone' ? 'time zone' : field) };

const DAY_MS = 24 * 60 * 60 * 1000;

export function DetailsForm({
  details: { id, ...stored },
  courses,
}: {
  details: ClassDetails;
  courses: CourseChoice[];
}) {
  return (
    <EditForm path={`classes/${id}`} stored={stored} wording={WORDING} label="Save">
      {(values) => <ClassFields courses={courses} current={values as typeof stored} />}
    </EditForm>
  );
}

export function CopyForm({ details, firstDate }: { details: ClassDetails; firstDate: Date | null }) {
  const [newDay, setNewDay] = useState('');
  const oldDay = firstDate && wallClockOf(firstDate, details.timeZone).slice(0, 10);
  const days = oldDay && newDay ? (Date.parse(newDay) - Date.parse(oldDay)) / DAY_MS : 0;
  const move =
    days % 7 === 0
      ? counted(Math.abs(days) / 7, 'week')
      : `${counted(Math.abs(days), 'day')}, to another day of the week`;
  return (
    <ApiForm<{ id: string }>
      method="POST"
      path={`classes/${details.id}/copies`}
      label="Copy class"
      variant="secondary"
      body={({ title }) => ({ title, days })}
      goTo={({ id }) => `/teach/${id}`}
    >
      <Columns>
        <Field label="Title of the copy" name="title" maxLength={120} required />
        {firstDate && (
          <Field
            label="Its first date"
            type="date"
            value={newDay}
            onChange={({ target }) => setNewDay(target.value)}
            required
            hint={
              <span suppressHydrationWarning>
                {days
                  ? `Every date moves by ${move}.`
                  : `This class’s is ${formatInstant(firstDate, details.timeZone)}.`}
              </span>
            }
          />
        )}
      </Columns>
    </ApiForm>
  );
}
