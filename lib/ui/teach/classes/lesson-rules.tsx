'use client';

import { useState } from 'react';
import { lessonRuleText } from '../../../classroom/classes/wording.ts';
import { changesIn, type Value, type Values } from '../../../sync/edit.ts';
import { counted } from '../../../words/counted.ts';
import { Button } from '../../kit/button.tsx';
import { ClashNote, type Wording } from '../../kit/edit-form.tsx';
import { Select, SelectOptions } from '../../kit/field.tsx';
import { InstantField } from '../../kit/instant-field.tsx';
import { Card, Muted, Narrow, SaveBar, Section } from '../../kit/page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { ErrorLine } from '../../kit/status.tsx';
import { withFields } from '../../kit/use-api.ts';
import { type Side, useEdit } from '../../kit/use-edit.ts';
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
  rules: Values;
  canEdit: boolean;
}

const STATES = { open: 'Open', dated: 'Opens on a date', hidden: 'Hidden' };

function choiceOf(rule: Value = 'open'): Choice {
  return rule === 'open' || rule === 'hidden' ? { state: rule, opensAt: null } : { state: 'dated', opensAt: `${rule}` };
}

const ruleOf = ({ state, opensAt }: Choice) => (state === 'dated' ? opensAt : state);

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
  const { api, base, shown, key, clashes, save } = useEdit(`classes/${classId}/lessons`, rules);
  // Edits are made on top of `shown`, which takes them in whenever the server replies.
  const [typed, setTyped] = useState({ over: shown, edits: new Map<string, Choice>() });
  const edits = typed.over === shown ? typed.edits : new Map<string, Choice>();
  const [isSaved, setSaved] = useState(false);
  const current = (id: string) => edits.get(id) ?? choiceOf(shown[id]);
  const titles = new Map(modules.flatMap(({ lessons }) => lessons).map(({ id, title }) => [id, title]));
  const values = Object.fromEntries([...titles.keys()].map((id) => [id, ruleOf(current(id))]));
  const changed = Object.keys(changesIn({ base, values }));
  useLeaveGuard(changed.length > 0);

  function edit(ids: string[], change: Partial<Choice>) {
    setTyped({
      over: shown,
      edits: new Map([...edits, ...ids.map((id) => [id, { ...current(id), ...change }] as const)]),
    });
    setSaved(false);
  }

  const send = async (side?: Side) => setSaved(await save(values, side));
  const wording: Wording = {
    name: (id) => titles.get(id) ?? id,
    text: (_, rule) => lessonRuleText(rule ?? 'open', zone),
  };
  const disabled = !canEdit || api.button.disabled;
  return (
    <form method="post" onSubmit={withFields(() => send())}>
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
                      key={`${lesson.id} ${key}`}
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
            <ClashNote clashes={clashes} wording={wording} onChoose={send} />
          </SaveBar>
        )}
      </Narrow>
    </form>
  );
}
