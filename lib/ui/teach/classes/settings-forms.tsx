'use client';

import { useState } from 'react';
import { formatInstant } from '../../../classroom/classes/format-instant.ts';
import { counted } from '../../../words/counted.ts';
import { ApiForm } from '../../kit/api-form.tsx';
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

const DAY_MS = 24 * 60 * 60 * 1000;

export function DetailsForm({ details, courses }: { details: ClassDetails; courses: CourseChoice[] }) {
  const onlyChanged = (fields: Record<string, string>) =>
    Object.fromEntries(Object.entries(fields).filter(([name, value]) => value !== details[name as keyof ClassDetails]));
  return (
    <ApiForm method="PATCH" path={`classes/${details.id}`} label="Save" done="Saved." body={onlyChanged}>
      <ClassFields courses={courses} current={details} />
    </ApiForm>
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
