import { Check, Plus } from 'lucide-react';
import { useState } from 'react';
import type { BankEntry, CourseEntry } from '../../../../classroom/bank/records.ts';
import type { PlanItem } from '../../../../quiz/plan.ts';
import { Button } from '../../../kit/button.tsx';
import { Checkbox } from '../../../kit/field.tsx';
import { Row, Stack } from '../../../kit/page.tsx';
import { EmptyState } from '../../../kit/status.tsx';
import { nameOf, QuestionList } from '../question-list.tsx';
import styles from './builder.module.css';
import { type Entry, isEditable } from './item-list.tsx';
import { withItems } from './plan-edits.ts';
import type { PlanProps } from './settings.tsx';

interface PickerProps extends PlanProps {
  inBanks: BankEntry[];
  inCourse: CourseEntry[];
  onCopy(entry: Entry): void;
}

export function Picker({ plan, onChange, inBanks, inCourse, onCopy }: PickerProps) {
  const [own, shared] = [inBanks.filter(({ bank }) => !bank), inBanks.filter(({ bank }) => bank)];
  const places: { label: string; entries: Entry[]; empty?: string }[] = [
    { label: 'My bank', entries: own, empty: 'Your bank is empty' },
    ...(shared.length > 0 ? [{ label: 'Shared with me', entries: shared }] : []),
    { label: 'The course', entries: inCourse, empty: 'This course has no questions' },
  ];
  const [chosen, choose] = useState(places.find(({ entries }) => entries.length > 0)?.label ?? 'The course');
  const { entries = [], empty = 'Nothing is shared with you' } = places.find(({ label }) => label === chosen) ?? {};

  function actions(entry: Entry) {
    const [quiz, owner] = 'quiz' in entry ? [entry.quiz, undefined] : [undefined, entry.bank?.id];
    const reference = { quiz, owner, question: entry.question.id };
    const isIt = (item: PlanItem) => item.quiz === quiz && item.owner === owner && item.question === reference.question;
    const isAdded = plan.items.some(isIt);
    const toggled = () =>
      isAdded ? { ...plan, items: plan.items.filter((item) => !isIt(item)) } : withItems(plan, [reference]);
    return (
      <>
        {!isEditable(entry) && (
          <Button size="small" variant="ghost" onClick={() => onCopy(entry)}>
            Copy to my bank and edit
          </Button>
        )}
        <Button
          size="small"
          variant={isAdded ? 'primary' : 'secondary'}
          aria-label={`${isAdded ? 'Added' : 'Add'}: ${nameOf(entry.question)}`}
          onClick={() => onChange(toggled())}
        >
          {isAdded ? <Check size={15} /> : <Plus size={15} />} {isAdded ? 'Added' : 'Add'}
        </Button>
      </>
    );
  }

  return (
    <Stack className={styles.picker}>
      <Row role="radiogroup" aria-label="From" className={styles.from}>
        {places.map(({ label }) => (
          <Checkbox
            key={label}
            type="radio"
            name="from"
            label={label}
            checked={label === chosen}
            onChange={() => choose(label)}
          />
        ))}
      </Row>
      {entries.length === 0 ? (
        <EmptyState title={empty} />
      ) : (
        <QuestionList label="Questions to add" entries={entries} actions={actions} />
      )}
    </Stack>
  );
}
