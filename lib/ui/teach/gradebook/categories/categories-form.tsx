'use client';

import { Plus } from 'lucide-react';
import { useState } from 'react';
import {
  categoriesIn,
  categoryValues,
  MAX_CATEGORIES,
  partsOfField,
} from '../../../../classroom/gradebook/category-fields.ts';
import type { Category } from '../../../../classroom/gradebook/total.ts';
import { changesIn, type Values, valueAt } from '../../../../sync/edit.ts';
import { randomId } from '../../../kit/api.ts';
import { Button } from '../../../kit/button.tsx';
import { ClashNote, type Wording } from '../../../kit/edit-form.tsx';
import { Field } from '../../../kit/field.tsx';
import { Card, Muted, Narrow, Row, SaveBar } from '../../../kit/page.tsx';
import { ErrorLine } from '../../../kit/status.tsx';
import { withFields } from '../../../kit/use-api.ts';
import { type Side, useEdit } from '../../../kit/use-edit.ts';
import { useLeaveGuard } from '../../../kit/use-leave-guard.ts';
import styles from './categories.module.css';
import { WeightsNote } from './weights-note.tsx';
import { type Work, WorkList } from './work-list.tsx';

const LABELS: Record<string, string> = { name: 'Name', weight: 'Weight (%)', drop: 'Drop lowest' };

interface CategoryRowProps {
  category: Category;
  values: Values;
  onChange(changes: Values): void;
  onRemove(): void;
}

function CategoryRow({ category: { id, name }, values, onChange, onRemove }: CategoryRowProps) {
  const field = (kind: string) => ({
    label: LABELS[kind] ?? kind,
    required: true,
    defaultValue: valueAt(values, `${kind}:${id}`) ?? '',
  });
  const number = (kind: string, step: number) => (
    <Field
      {...{ ...field(kind), type: 'number', min: 0, max: 100, step }}
      onChange={({ target }) => onChange({ [`${kind}:${id}`]: target.value === '' ? null : target.valueAsNumber })}
    />
  );
  return (
    <fieldset aria-label={name || 'New category'} className={styles.category}>
      <Field
        {...field('name')}
        maxLength={60}
        autoFocus={name === ''}
        onChange={({ target }) => onChange({ [`name:${id}`]: target.value.trim() })}
      />
      {number('weight', 0.01)}
      {number('drop', 1)}
      <Button variant="ghost" onClick={onRemove}>
        Remove <span className="visually-hidden">{name}</span>
      </Button>
    </fieldset>
  );
}

const asTyped = (values: Values): Category[] =>
  categoriesIn(values).map(({ id, name, weight, dropLowest }) => {
    return { id, name: String(name ?? ''), weight: Number(weight), dropLowest: Number(dropLowest) };
  });

function wordingOf(work: Work[], categories: Category[]): Wording {
  const nameOf = (id: unknown) => categories.find((each) => each.id === id)?.name;
  return {
    name(field) {
      const [kind, id] = partsOfField(field);
      if (kind !== 'in') return `${LABELS[kind]} of “${nameOf(id) ?? 'a category'}”`;
      return `The category of “${work.find((each) => each.id === id)?.title ?? 'an assignment'}”`;
    },
    text(field, value) {
      if (partsOfField(field)[0] === 'in') return value === null ? 'none' : `“${nameOf(value) ?? 'another'}”`;
      return value === null ? 'to remove the category' : `“${value}”`;
    },
  };
}

interface CategoriesFormProps {
  classId: string;
  stored: Values;
  work: Work[];
  canEdit: boolean;
}

export function CategoriesForm({ classId, stored, work, canEdit }: CategoriesFormProps) {
  const { api, base, shown, key, clashes, save } = useEdit(`classes/${classId}/categories`, stored);
  // Edits are made on top of `shown`, which takes them in whenever the server replies.
  const [typed, setTyped] = useState({ over: shown, values: shown });
  const values = typed.over === shown ? typed.values : shown;
  const [isSaved, setSaved] = useState(false);
  const isChanged = Object.keys(changesIn({ base, values })).length > 0;
  useLeaveGuard(isChanged);

  function change(changes: Values) {
    setTyped({ over: shown, values: { ...values, ...changes } });
    setSaved(false);
  }
  function remove({ id }: Category) {
    const itsFields = Object.keys(values).filter((field) => partsOfField(field)[1] === id || values[field] === id);
    change(Object.fromEntries(itsFields.map((field) => [field, null])));
  }
  function add() {
    const id = randomId();
    change({ ...categoryValues({ id, name: '', weight: 0, dropLowest: 0 }), [`weight:${id}`]: null });
  }

  const categories = asTyped(values);
  const placed = work.map((each) => {
    const category = categories.find(({ id }) => id === valueAt(values, `in:${each.id}`));
    return { ...each, categoryId: category?.id ?? null };
  });
  const send = async (side?: Side) => setSaved(await save(values, side));
  return (
    <form method="post" onSubmit={withFields(() => send())}>
      <fieldset disabled={!canEdit || api.button.disabled} className={styles.form}>
        <Narrow>
          <Card>
            {categories.map((category) => (
              <CategoryRow
                key={`${category.id} ${key}`}
                {...{ category, values }}
                onChange={change}
                onRemove={() => remove(category)}
              />
            ))}
            <WeightsNote categories={categories} work={placed} />
            {canEdit && categories.length < MAX_CATEGORIES && (
              <Row>
                <Button onClick={add}>
                  <Plus size={16} aria-hidden /> Add a category
                </Button>
              </Row>
            )}
          </Card>
          {categories.length > 0 && <WorkList work={placed} categories={categories} onChange={change} />}
          {canEdit && (
            <SaveBar>
              <Button type="submit" variant="primary" {...api.button}>
                Save changes
              </Button>
              <Muted role="status">{isSaved ? 'Saved.' : isChanged && 'Not saved yet.'}</Muted>
              <ErrorLine error={api.error} />
              <ClashNote
                clashes={clashes}
                wording={wordingOf(work, [...asTyped(stored), ...categories])}
                onChoose={send}
              />
            </SaveBar>
          )}
        </Narrow>
      </fieldset>
    </form>
  );
}
