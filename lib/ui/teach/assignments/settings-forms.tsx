'use client';
import { useState } from 'react';
import type { Choices } from '../../../classroom/assignments/source.ts';
import { Button } from '../../kit/button.tsx';
import { Field } from '../../kit/field.tsx';
import { Card, Columns, Muted, Row, Section } from '../../kit/page.tsx';
import { ErrorLine } from '../../kit/status.tsx';
import { useApi, withFields } from '../../kit/use-api.ts';
import styles from '../../learn/assignments/assignments.module.css';
import { SettingsFields, type SettingsProps, settingsFrom, WeightField } from './settings-fields.tsx';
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
  const create = withFields(async (given) => {
    const body = { ...settingsFrom(given, fields.sections), source: sourceFrom(given) };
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
            <WeightField weight={fields.settings.weight} />
          </Columns>
        </Section>
      </Card>
      <SettingsFields {...fields} />
      <ErrorLine error={error} />
      <Row>
        <Button type="submit" variant="primary" size="large" {...button}>
          {busy ? 'Assigning…' : 'Assign'}
        </Button>
      </Row>
    </form>
  );
}

/** `path` is the assignment's, under /api. */
export function SettingsForm({ path, title, ...fields }: SettingsProps & { path: string; title: string }) {
  const { send, error, button } = useApi();
  const [isSaved, setSaved] = useState(false);
  const save = withFields(async (given) =>
    setSaved(Boolean(await send('PUT', path, settingsFrom(given, fields.sections)))),
  );
  return (
    <form onSubmit={save} onChange={() => setSaved(false)} className={styles.form}>
      <Card>
        <Columns>
          <Field {...TITLE} defaultValue={title} />
          <WeightField weight={fields.settings.weight} />
        </Columns>
      </Card>
      <SettingsFields {...fields} />
      <ErrorLine error={error} />
      <Row>
        <Button type="submit" variant="primary" {...button}>
          Save settings
        </Button>
        <Muted role="status">
          {isSaved ? 'Saved.' : 'Changes apply at once, also to running attempts and to scores.'}
        </Muted>
      </Row>
    </form>
  );
}
