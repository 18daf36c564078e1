import type { Assignment } from '../../../../classroom/assignments/schedule.ts';
import type { Category, Weighted } from '../../../../classroom/gradebook/total.ts';
import { grouped } from '../../../../classroom/grouped.ts';
import type { Values } from '../../../../sync/edit.ts';
import { Select } from '../../../kit/field.tsx';
import { Card, Muted, Section } from '../../../kit/page.tsx';
import { Badge } from '../../../kit/status.tsx';
import styles from './categories.module.css';

export type Work = Pick<Assignment, 'id' | 'title' | 'weight' | 'isDraft'> & { kind: Assignment['source']['kind'] };

const PLURALS = { lesson: 'Lessons', lab: 'Labs', quiz: 'Quizzes and tests' };
const MIXED = 'mixed';

interface WorkListProps {
  work: (Work & Weighted)[];
  categories: Category[];
  onChange(changes: Values): void;
}

/** The category of each assignment, and of all those of one kind at once. */
export function WorkList({ work, categories, onChange }: WorkListProps) {
  function choice(label: string, members: WorkListProps['work']) {
    const chosen = new Set(members.map(({ categoryId }) => categoryId ?? ''));
    return (
      <Select
        label={label}
        hideLabel
        className={styles.choice}
        value={chosen.size > 1 ? MIXED : [...chosen][0]}
        onChange={({ target }) =>
          onChange(Object.fromEntries(members.map(({ id }) => [`in:${id}`, target.value || null])))
        }
      >
        {chosen.size > 1 && (
          <option value={MIXED} disabled>
            Several
          </option>
        )}
        <option value="">No category</option>
        {categories.map(({ id, name }) => (
          <option key={id} value={id}>
            {name || 'New category'}
          </option>
        ))}
      </Select>
    );
  }
  return [...grouped(work, ({ kind }) => PLURALS[kind])].map(([kind, members]) => (
    <Card key={kind}>
      <Section
        title={kind}
        actions={
          members.length > 1 && (
            <>
              <Muted>All of them</Muted> {choice(`The category of all ${kind.toLowerCase()}`, members)}
            </>
          )
        }
      >
        <ul className={styles.work}>
          {members.map((each) => (
            <li key={each.id}>
              <span>
                {each.title} {each.weight !== 1 && <Muted>weight {each.weight}</Muted>}{' '}
                {each.isDraft && <Badge>Draft</Badge>}
              </span>
              {choice(`The category of ${each.title}`, [each])}
            </li>
          ))}
        </ul>
      </Section>
    </Card>
  ));
}
