import { type ReactNode, useDeferredValue, useState } from 'react';
import type { SharedBank } from '../../../classroom/bank/records.ts';
import type { Source } from '../../../quiz/plan.ts';
import type { Question } from '../../../quiz/schema.ts';
import { summaryOf } from '../../../quiz/text.ts';
import { counted } from '../../../words/counted.ts';
import { Button } from '../../kit/button.tsx';
import { Field, Select, SelectOptions } from '../../kit/field.tsx';
import { InlineText } from '../../kit/inline-text.tsx';
import { Muted, Row, Stack } from '../../kit/page.tsx';
import { Badge, EmptyState } from '../../kit/status.tsx';
import styles from './bank.module.css';
import { TYPE_NAMES } from './words.ts';

type Listed = Source & { origin?: string; quiz?: string; bank?: SharedBank };

const originOf = ({ origin, bank }: Listed) => (bank ? `${bank.name}’s bank` : origin);

const PAGE = 25;

/** Short enough for a button's name. */
export const nameOf = (question: Question) => summaryOf(question).replaceAll('`', '').replace(/\s+/g, ' ').slice(0, 80);

export function QuestionSummary({ entry, children }: { entry: Listed; children?: ReactNode }) {
  const { question, isPublic } = entry;
  return (
    <div className={styles.summary}>
      <p>
        <InlineText text={summaryOf(question).slice(0, 400)} />
      </p>
      <Row>
        <Muted>
          {[TYPE_NAMES[question.type], question.category, originOf(entry)].filter(Boolean).join(' · ')}
          {children}
        </Muted>
        {isPublic && <Badge tone="warn">Answer is public</Badge>}
      </Row>
    </div>
  );
}

function textsOf(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return value && typeof value === 'object' ? Object.values(value).flatMap(textsOf) : [];
}

function matches(entry: Listed, words: string[]): boolean {
  if (words.length === 0) return true;
  const text = textsOf([entry.question, originOf(entry)])
    .join('\n')
    .toLowerCase();
  return words.every((word) => text.includes(word));
}

/** Questions to search, by any word in them, with buttons beside each. */
export function QuestionList<Entry extends Listed>(props: {
  label: string;
  entries: Entry[];
  actions(entry: Entry): ReactNode;
}) {
  const [query, setQuery] = useState('');
  const [type, setType] = useState('');
  const [shownCount, setShownCount] = useState(PAGE);
  const words = useDeferredValue(query).toLowerCase().split(/\s+/).filter(Boolean);
  const found = props.entries.filter((entry) => (!type || entry.question.type === type) && matches(entry, words));
  return (
    <Stack>
      <div className={styles.search}>
        <Field
          {...{ hideLabel: true, label: `Search ${props.label.toLowerCase()}`, type: 'search' }}
          placeholder="Search prompts, options and code"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
        <Select hideLabel label="Only this type" value={type} onChange={({ target }) => setType(target.value)}>
          <option value="">Every type</option>
          <SelectOptions texts={TYPE_NAMES} />
        </Select>
        <Muted role="status">{counted(found.length, 'question')}</Muted>
      </div>
      {found.length === 0 ? (
        <EmptyState title="No question matches">Try fewer words, or every type.</EmptyState>
      ) : (
        <ul className={styles.list} aria-label={props.label}>
          {found.slice(0, shownCount).map((entry) => (
            <li key={`${entry.quiz}/${entry.bank?.id}/${entry.question.id}`}>
              <QuestionSummary entry={entry}> · {counted(entry.question.points, 'point')}</QuestionSummary>
              <Row>{props.actions(entry)}</Row>
            </li>
          ))}
        </ul>
      )}
      {found.length > shownCount && (
        <Row>
          <Button onClick={() => setShownCount(shownCount + 4 * PAGE)}>Show more</Button>
        </Row>
      )}
    </Stack>
  );
}
