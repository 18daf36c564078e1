'use client';
import { useState } from 'react';
import { fieldWording, settingsIn } from '../../../classroom/assignments/fields.ts';
import type { Choices } from '../../../classroom/teaching/source.ts';
import { Button } from '../../kit/button.tsx';
import { EditForm, valuesIn } from '../../kit/edit-form.tsx';
import { Field } from '../../kit/field.tsx';
import { Card, Columns, Row, Section } from '../../kit/page.tsx';
import { ErrorLine } from '../../kit/status.tsx';
import { useApi, withFields } from '../../kit/use-api.ts';
import styles from '../../learn/assignments/assignments.module.css';
import { FormSummary } from './form-summary.tsx';
import { CategoryField, SettingsFields, type SettingsProps, WeightField } from './settings-fields.tsx';
import { type Kind, optionsOf, SourcePicker, sourceFrom } from './source-picker.tsx';

const TITLE = { label: 'Title', name: 'title', required: true, maxLength: 120 };

/** `chosen` is the option to begin with, as a link from the quiz builder names it. */
export function NewAssignmentForm(props: SettingsProps & { classId: string; choices: Choices; chosen?: string }) {
  const { classId, choices, chosen, ...fields } = props;
  const { send, goTo, error, button, busy } = useApi({ refresh: false });
  const optionAt = (value?: string) => optionsOf(choices).find((option) => option.value === value);
  const [value, setValue] = useState(optionAt(chosen)?.value ?? '');
  const [kind, setKind] = useState((value.split(':')[0] || 'quiz') as Kind);
  const [ownTitle, setTitle] = useState<string>();
  const [isDraft, setDraft] = useState(false);
  const create = withFields(async (given, form) => {
    const how = { isDraft, opensNow: Boolean(given.opensNow) };
    const body = { ...settingsIn(valuesIn(form)), source: sourceFrom(given), ...how };
    const made = await send<{ id: string }>('POST', `classes/${classId}/assignments`, body);
    if (made) goTo(`/teach/${classId}/assignments/${made.id}`);
  });
  const choose = (chosenKind: Kind, chosenValue: string) => {
    setKind(chosenKind);
    setValue(chosenValue);
  };
  return (
    <form onSubmit={create} className={styles.form}>
      <Card>
        <Section
          title="What to assign"
          lead="It is copied as it is now, so later edits change nobody’s attempt or grade."
        >
          <SourcePicker choices={choices} kind={kind} value={value} onChange={choose} />
          <Columns>
            <Field
              {...TITLE}
              value={ownTitle ?? optionAt(value)?.title.slice(0, 120) ?? ''}
              onChange={({ target }) => setTitle(target.value)}
            />
            <CategoryField {...fields} mustChoose />
            <WeightField {...fields} />
          </Columns>
        </Section>
      </Card>
      <SettingsFields
        {...fields}
        suggestedMinutes={choices.quizzes.find(({ from, id }) => value === `quiz:${from}:${id}`)?.minutes}
      />
      <FormSummary kind={kind} zone={fields.zone} values={fields.values} isNew />
      <ErrorLine error={error} />
      <Row>
        <Button type="submit" variant="primary" size="large" {...button} onClick={() => setDraft(false)}>
          {busy && !isDraft ? 'Assigning…' : 'Assign'}
        </Button>
        <Button type="submit" size="large" {...button} onClick={() => setDraft(true)}>
          Save as a draft
        </Button>
      </Row>
    </form>
  );
}

/** `path` is the assignment's, under /api. */
export function SettingsForm(props: SettingsProps & { path: string; kind: Kind; isDraft: boolean; onDone?(): void }) {
  const { path, kind, isDraft, onDone, values: stored, ...fields } = props;
  return (
    <EditForm
      {...{ path, stored, onDone }}
      onCancel={onDone}
      wording={fieldWording(fields.zone, fields.categories)}
      label="Save settings"
      hint={isDraft ? 'It stays a draft.' : 'Changes apply at once, also to running attempts and to scores.'}
    >
      {(values) => (
        <>
          <Card>
            <Columns>
              <Field {...TITLE} defaultValue={values.title ?? ''} />
              <CategoryField {...fields} values={values} />
              <WeightField {...fields} values={values} />
            </Columns>
          </Card>
          <SettingsFields {...fields} values={values} />
          <FormSummary {...{ kind, values, isDraft }} zone={fields.zone} />
        </>
      )}
    </EditForm>
  );
}
