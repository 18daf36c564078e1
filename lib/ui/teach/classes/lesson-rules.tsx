'use client';

import { useState } from 'react';
import type { LessonRule } from '../../../classroom/classes/lesson-rules.ts';
import { counted } from '../../../words/counted.ts';
import { Button } from '../../kit/button.tsx';
import { Select, SelectOptions } from '../../kit/field.tsx';
import { InstantField } from '../../kit/instant-field.tsx';
import { Card, Muted, Narrow, SaveBar, Section } from '../../kit/page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { ErrorLine } from '../../kit/status.tsx';
import { useApi, withFields } from '../../kit/use-api.ts';
import { useLeaveGuard } from '../../kit/use-leave-guard.ts';
import styles from './classes.module.css';

interface Choice {
  state: string;
  opensAt: string | null;
}

interface Lesson {
  id: string;
  title: string;
  href: string;
}

interface LessonRulesProps {
  classId: string;
  zone: string;
  modules: { title: string; lessons: Lesson[] }[];
  rules: LessonRule[];
  canEdit: boolean;
}

const STATES = { open: 'Open', dated: 'Opens on a date', hidden: 'Hidden' };

function choiceOf(rule: LessonRule | undefined): Choice {
  const opensAt = rule?.opensAt?.toISOString() ?? null;
  return { state: rule?.hidden ? 'hidden' : opensAt ? 'dated' : 'open', opensAt };
}

const asSent = ({ state, opensAt }: Choice) => ({
  hidden: state === 'hidden',
  opensAt: state === 'dated' ? opensAt : null,
});

interface LessonRowProps {
  lesson: Lesson;
  choice: Choice;
  zone: string;
  disabled: boolean;
  onChange(change: Partial<Choice>): void;
}

function LessonRow({ lesson: { title, href }, choice, zone, disabled, onChange }: LessonRowProps) {
  return (
    <li className={styles.lesson}>
      <span>
        <PageLink href={href}>{title}</PageLink>
      </span>
      {choice.state === 'dated' && (
        <InstantField
          label={`When ${title} opens`}
          hideLabel
          required
          zone={zone}
          disabled={disabled}
          defaultValue={choice.opensAt}
          onChange={(opensAt) => onChange({ opensAt })}
        />
      )}
      <Select
        label={title}
        hideLabel
        disabled={disabled}
        value={choice.state}
        onChange={({ target }) => onChange({ state: target.value })}
      >
        <SelectOptions texts={STATES} />
      </Select>
    </li>
  );
}

export function LessonRules({ classId, zone, modules, rules, canEdit }: LessonRulesProps) {
  const api = useApi();
  const [edits, setEdits] = useState<Map<string, Choice>>(new Map());
  const [isSaved, setSaved] = useState(false);
  const saved = (id: string) => choiceOf(rules.find(({ lesson }) => lesson === id));
  const current = (id: string) => edits.get(id) ?? saved(id);
  const changed = [...edits].filter(
    ([id, edit]) => edit.state !== saved(id).state || (edit.state === 'dated' && edit.opensAt !== saved(id).opensAt),
  );
  useLeaveGuard(changed.length > 0 && !isSaved);

  function edit(ids: string[], change: Partial<Choice>) {
    setEdits(new Map([...edits, ...ids.map((id) => [id, { ...current(id), ...change }] as const)]));
    setSaved(false);
  }

  async function save() {
    const body = { rules: changed.map(([lesson, choice]) => ({ lesson, ...asSent(choice) })) };
    setSaved((await api.send('PATCH', `classes/${classId}/lessons`, body)) !== undefined);
  }

  const disabled = !canEdit || api.button.disabled;
  return (
    <form method="post" onSubmit={withFields(save)}>
      <Narrow>
        {modules.map(({ title, lessons }) => {
          const ids = lessons.map(({ id }) => id);
          const isHidden = ids.every((id) => current(id).state === 'hidden');
          const toggle = canEdit && (
            <Button
              size="small"
              variant="ghost"
              disabled={disabled}
              onClick={() => edit(ids, { state: isHidden ? 'open' : 'hidden' })}
            >
              {isHidden ? 'Open all' : 'Hide all'} <span className="visually-hidden">of {title}</span>
            </Button>
          );
          return (
            <Card key={title}>
              <Section title={title} actions={toggle}>
                <ul className={styles.lessons}>
                  {lessons.map((lesson) => (
                    <LessonRow
                      key={lesson.id}
                      {...{ lesson, zone, disabled }}
                      choice={current(lesson.id)}
                      onChange={(change) => edit([lesson.id], change)}
                    />
                  ))}
                </ul>
              </Section>
            </Card>
          );
        })}
        {canEdit && (
          <SaveBar>
            <Button type="submit" variant="primary" {...api.button}>
              Save changes
            </Button>
            <Muted role="status">
              {isSaved ? 'Saved.' : changed.length > 0 && `${counted(changed.length, 'change')} not saved yet.`}
            </Muted>
            <ErrorLine error={api.error} />
          </SaveBar>
        )}
      </Narrow>
    </form>
  );
}
