'use client';

import { Field, Select } from '../../kit/field.tsx';
import { useHydrated } from '../../kit/use-hydrated.ts';

export interface CourseChoice {
  id: string;
  title: string;
}

interface ClassFieldsProps {
  courses: CourseChoice[];
  current?: { title: string; course: string; timeZone: string };
  suggestedTitle?: string;
}

export function ClassFields({ courses, current, suggestedTitle }: ClassFieldsProps) {
  const zone = current?.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone;
  // The server's list of zones may differ from the browser's.
  const zones = new Set([...(useHydrated() ? Intl.supportedValuesOf('timeZone') : []), 'UTC', zone]);
  const isGone = current && !courses.some(({ id }) => id === current.course);
  return (
    <>
      <Field
        data-autofocus
        label="Title"
        name="title"
        defaultValue={current?.title ?? suggestedTitle}
        placeholder="Distributed systems, spring term"
        maxLength={120}
        required
      />
      <Select
        label="Course"
        name="course"
        defaultValue={current?.course}
        hint={current && 'A class can move to a copy of its course, and keeps its assignments, grades and progress.'}
      >
        {isGone && <option value={current.course}>{current.course} (no longer available)</option>}
        {courses.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </Select>
      <Select
        label="Time zone"
        name="timeZone"
        defaultValue={zone}
        hint={`Deadlines are entered and shown in it.${current ? ' Changing it moves none of them.' : ''}`}
      >
        {[...zones].map((name) => (
          <option key={name} value={name}>
            {name.replaceAll('_', ' ')}
          </option>
        ))}
      </Select>
    </>
  );
}
