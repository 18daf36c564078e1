'use client';

import { useState } from 'react';
import type { Holdings } from '../../../classroom/enrolment/hand-over.ts';
import { counted } from '../../../words/counted.ts';
import { Button } from '../../kit/button.tsx';
import { Checkbox, Field } from '../../kit/field.tsx';
import { Card, FieldRow, Section, Stack } from '../../kit/page.tsx';
import { DoneLine, ErrorLine } from '../../kit/status.tsx';
import { useApi, withFields } from '../../kit/use-api.ts';
import styles from './administration.module.css';

export function HandOver({ path, classes, courses, questions, quizzes }: Holdings & { path: string }) {
  const api = useApi();
  const [done, setDone] = useState('');
  const hasBank = questions + quizzes > 0;
  const hasAny = classes.length + courses.length > 0 || hasBank;

  async function send({ to }: Record<string, string>, form: HTMLFormElement) {
    setDone('');
    const ticked = new FormData(form);
    const body = {
      to,
      classes: ticked.getAll('class'),
      courses: ticked.getAll('course'),
      wholeBank: ticked.has('bank'),
    };
    const reply = await api.send<{ summary: string }>('POST', `${path}/hand-over`, body);
    if (reply) setDone(reply.summary);
  }

  if (!hasAny && !done) return null;
  return (
    <Card>
      <Section
        title="Hand over their work"
        lead="Someone else takes their place, with copies of the quizzes and questions that each class uses. No grade changes."
      >
        {hasAny && (
          <form method="post" onSubmit={withFields(send)}>
            <Stack>
              <fieldset className={styles.choices}>
                <legend>What to hand over</legend>
                {classes.map(({ id, title, archivedAt, isAlone }) => (
                  <Checkbox
                    key={id}
                    name="class"
                    value={id}
                    label={title}
                    defaultChecked={isAlone}
                    hint={`${archivedAt ? 'An archived class' : 'A class'} with ${isAlone ? 'no other' : 'another'} instructor`}
                  />
                ))}
                {courses.map(({ id, title, isAlone }) => (
                  <Checkbox
                    key={id}
                    name="course"
                    value={id}
                    label={title}
                    defaultChecked={isAlone}
                    hint={`A course with ${isAlone ? 'no other' : 'another'} author. Whoever gets it becomes an author.`}
                  />
                ))}
                {hasBank && (
                  <Checkbox
                    name="bank"
                    label="A copy of their whole question bank"
                    hint={`${counted(questions, 'question')} and ${counted(quizzes, 'quiz', 'quizzes')}`}
                  />
                )}
              </fieldset>
              <FieldRow>
                <Field
                  label="Who takes over"
                  name="to"
                  placeholder="Their login name"
                  autoCapitalize="none"
                  autoComplete="off"
                  required
                />
                <Button type="submit" {...api.button}>
                  Hand over
                </Button>
              </FieldRow>
              <ErrorLine error={api.error} />
            </Stack>
          </form>
        )}
        <DoneLine text={done} />
      </Section>
    </Card>
  );
}
