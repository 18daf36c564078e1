'use client';

import { useState } from 'react';
import type { ClassChoices } from '../../../classroom/lti/launch/link-class.ts';
import { Button } from '../../kit/button.tsx';
import { Checkbox, Field, Select } from '../../kit/field.tsx';
import { Card, Page, PageHeading, Row, Stack } from '../../kit/page.tsx';
import { ErrorLine, Note } from '../../kit/status.tsx';
import { withFields } from '../../kit/use-api.ts';
import { ClassFields } from '../classes/class-fields.tsx';
import { useCopyDates } from '../classes/use-copy-dates.tsx';
import { useStep } from './use-step.ts';

const KINDS = { existing: 'A class that I have', copy: 'A copy of a class, with new dates', new: 'A new class' };

type Kind = keyof typeof KINDS;

export function ClassStep({ launch, choices }: { launch: string; choices: ClassChoices }) {
  const { classes, courses, mayMakeClasses } = choices;
  const { answer, error, button } = useStep(launch, 'class');
  const free = classes.filter(({ isFree }) => isFree);
  const isOffered = { existing: free.length > 0, copy: mayMakeClasses && classes.length > 0, new: mayMakeClasses };
  const kinds = (Object.keys(KINDS) as Kind[]).filter((each) => isOffered[each]);
  const fitting = (some: typeof classes) => some.find(({ fitsLink }) => fitsLink);
  // A course that was copied in the LMS needs a copy of the class that its links came from.
  const needsCopy = isOffered.copy && fitting(classes) && !fitting(free);
  const [kind, setKind] = useState<Kind>(needsCopy ? 'copy' : isOffered.existing ? 'existing' : 'new');
  const [pickedId, setPickedId] = useState<string>();
  const listed = kind === 'existing' ? free : classes;
  const picked = listed.find(({ id }) => id === pickedId) ?? fitting(listed) ?? listed[0];
  const dates = useCopyDates(picked?.firstDate ?? null, picked?.timeZone ?? 'UTC');
  const title = [...choices.title].slice(0, 120).join('');

  return (
    <Page narrow>
      <PageHeading
        title={`Link “${choices.title}” to a class`}
        lead="Its students get seats in that class, and their scores go back to this course. You do this once."
      />
      {kinds.length === 0 ? (
        <Note tone="warn">
          You cannot make a class yet. Ask Warren’s administrator to make <code>{choices.login}</code> an instructor,
          and then open this link again.
        </Note>
      ) : (
        <form method="post" onSubmit={withFields((fields) => answer({ ...fields, kind, days: dates.days }))}>
          <Card>
            {kinds.length > 1 && (
              <Stack role="radiogroup" aria-label="Which class">
                {kinds.map((each) => (
                  <Checkbox
                    key={each}
                    type="radio"
                    name="kind"
                    label={KINDS[each]}
                    checked={kind === each}
                    onChange={() => setKind(each)}
                  />
                ))}
              </Stack>
            )}
            {kind === 'new' ? (
              <ClassFields courses={courses} suggestedTitle={title} />
            ) : (
              <Select
                label={kind === 'copy' ? 'Class to copy' : 'Class'}
                name="classId"
                value={picked?.id}
                onChange={({ target }) => setPickedId(target.value)}
                hint={picked?.fitsLink && 'The links that are already in this course will lead to its assignments.'}
              >
                {listed.map(({ id, title }) => (
                  <option key={id} value={id}>
                    {title}
                  </option>
                ))}
              </Select>
            )}
            {kind === 'copy' && (
              <Field label="Title of the copy" name="title" defaultValue={title} maxLength={120} required />
            )}
            {kind === 'copy' && dates.field}
            <ErrorLine error={error} />
            <Row>
              <Button type="submit" variant="primary" {...button}>
                Link the class
              </Button>
            </Row>
          </Card>
        </form>
      )}
    </Page>
  );
}
