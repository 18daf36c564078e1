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
import type { Entry } from './item-list.tsx';
import { withItems } from './plan-edits.ts';
import type { PlanProps } from './settings.tsx';

interface PickerProps extends PlanProps {
  own: BankEntry[];
  shared: CourseEntry[];
  onCopy(entry: CourseEntry): void;
}

export function Picker({ plan, onChange, own, shared, onCopy }: PickerProps) {
  const [showsOwn, setShowsOwn] = useState(own.length > 0);

  function actions(entry: Entry) {
    const reference = { quiz: 'quiz' in entry ? entry.quiz : undefined, question: entry.question.id };
    const isIt = ({ quiz, question }: PlanItem) => quiz === reference.quiz && question === reference.question;
    const isAdded = plan.items.some(isIt);
    const toggled = () =>
      isAdded ? { ...plan, items: plan.items.filter((item) => !isIt(item)) } : withItems(plan, [reference]);
    return (
      <>
        {'quiz' in entry && (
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

  const entries: Entry[] = showsOwn ? own : shared;
  return (
    <Stack className={styles.picker}>
      <Row role="radiogroup" aria-label="From" className={styles.from}>
        <Checkbox type="radio" name="from" label="My bank" checked={showsOwn} onChange={() => setShowsOwn(true)} />
        <Checkbox type="radio" name="from" label="The course" checked={!showsOwn} onChange={() => setShowsOwn(false)} />
      </Row>
      {entries.length === 0 ? (
        <EmptyState title={showsOwn ? 'Your bank is empty' : 'This course has no questions'} />
      ) : (
        <QuestionList label="Questions to add" entries={entries} actions={actions} />
      )}
    </Stack>
  );
}
