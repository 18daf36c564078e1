'use client';

import { ApiForm } from '../../kit/api-form.tsx';
import { EditForm } from '../../kit/edit-form.tsx';
import { Field } from '../../kit/field.tsx';
import { Columns } from '../../kit/page.tsx';
import { ClassFields, type CourseChoice } from './class-fields.tsx';
import { useCopyDates } from './use-copy-dates.tsx';

export interface ClassDetails {
  id: string;
  title: string;
  course: string;
  timeZone: string;
}

const WORDING = { name: (field: string) => (field === 'timeZone' ? 'time zone' : field) };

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
  const { days, field } = useCopyDates(firstDate, details.timeZone);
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
        {field}
      </Columns>
    </ApiForm>
  );
}
