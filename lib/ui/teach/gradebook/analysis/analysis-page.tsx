import type { Analysis, Flag, ItemAnalysis } from '../../../../classroom/analysis/analysis.ts';
import { type AssignmentRef, assignmentPath } from '../../../../classroom/gradebook/paths.ts';
import { MIN_FOR_DISCRIMINATION } from '../../../../classroom/gradebook/statistics.ts';
import { excerpt } from '../../../../classroom/gradebook/words.ts';
import { valuesText } from '../../../../quiz/parameters.ts';
import { counted } from '../../../../words/counted.ts';
import { buttonClass } from '../../../kit/button.tsx';
import { Card, Muted, Section } from '../../../kit/page.tsx';
import { PageLink } from '../../../kit/page-link.tsx';
import { Badge, EmptyState, Note } from '../../../kit/status.tsx';
import { Table } from '../../../kit/table.tsx';
import { QuestionParagraphs } from '../../../learn/quiz/question-text.tsx';
import { ShareBar, SignedBar } from '../charts/bars.tsx';
import { Filters } from '../filters.tsx';
import lists from '../lists.module.css';
import { sectionChoice } from '../lists.tsx';
import marks from '../marks/marks.module.css';
import styles from './analysis.module.css';
import { AnswerChart, GoalChart } from './item-charts.tsx';

const FLAGS: Record<Flag, { label: string; advice: string }> = {
  'check-key': {
    label: 'Check the key',
    advice: 'The students who did best on the other questions favour an answer that is marked wrong.',
  },
  backwards: {
    label: 'Works backwards',
    advice: 'Students who did worse on the other questions did better on this one. Its wording may mislead.',
  },
  hard: { label: 'Hard', advice: 'On average, students earned less than 30% of its points.' },
};

interface Props {
  assignment: AssignmentRef;
  analysis: Analysis;
  canRegrade: boolean;
}

function Overview({ items }: { items: ItemAnalysis[] }) {
  return (
    <>
      <Table label="Questions">
        <thead>
          <tr>
            <th scope="col">Question</th>
            <th scope="col">Difficulty</th>
            <th scope="col">Discrimination</th>
          </tr>
        </thead>
        <tbody>
          {items.map(({ id, number, prompt, difficulty, discrimination, flag, dropped }) => (
            <tr key={id}>
              <th scope="row" className={styles.text}>
                <a href={`#q-${id}`} className={lists.name}>
                  <strong>{number}.</strong> {excerpt(prompt.replaceAll('`', ''), 110)}
                </a>{' '}
                {dropped && <Badge>Dropped</Badge>}
                {flag && <Badge tone={flag === 'hard' ? 'warn' : 'bad'}>{FLAGS[flag].label}</Badge>}
              </th>
              <td>
                <ShareBar share={difficulty} />
              </td>
              <td>
                <SignedBar value={discrimination} />
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      <p className={styles.glossary}>
        Difficulty is the share of the points that students earned. Discrimination is the correlation between a
        question’s points and the rest of the quiz. Above 0.2 is sound, and below 0 deserves a look. It needs{' '}
        {MIN_FOR_DISCRIMINATION} students who differ, and is rough below 30. Thirds go by the other questions too.
      </p>
    </>
  );
}

function ItemCard({ assignment, item, canRegrade }: Omit<Props, 'analysis'> & { item: ItemAnalysis }) {
  const { id, number, wording, asked, flag, lab, example } = item;
  const chart = { classId: assignment.classId, item };
  return (
    <Card id={`q-${id}`} className={marks.anchored}>
      <div className={marks.top}>
        <h3>
          Question {number} <Muted>asked of {counted(asked, 'student')}</Muted>
        </h3>
        {canRegrade && (
          <PageLink
            href={`${assignmentPath(assignment, 'regrade')}?question=${id}#q-${id}`}
            className={buttonClass({ size: 'small' })}
          >
            Correct or drop<span className="visually-hidden"> question {number}</span>
          </PageLink>
        )}
      </div>
      <QuestionParagraphs text={wording} />
      {example && <Muted>Students had different values. It is shown here with {valuesText(example)}.</Muted>}
      {flag && (
        <Note tone="warn">
          <strong>{FLAGS[flag].label}.</strong> {FLAGS[flag].advice}
        </Note>
      )}
      {(asked > 0 || Boolean(lab?.effort.tried)) &&
        (lab ? <GoalChart {...chart} lab={lab} /> : <AnswerChart {...chart} />)}
    </Card>
  );
}

export function AnalysisPage({ analysis: { students, items, sections, hasRetries, hasRuns }, ...props }: Props) {
  const options: [string, string][] = hasRetries ? [['first', 'Their first']] : [];
  return (
    <Section title="Analysis" lead={`One attempt each from ${counted(students, 'student')}, before any late penalty.`}>
      <Filters
        choices={[sectionChoice(sections), { name: 'attempt', label: 'Attempt', all: 'The one that counts', options }]}
      />
      {students === 0 && !hasRuns ? (
        <EmptyState title="Nothing to analyse yet">Charts appear here as attempts are handed in.</EmptyState>
      ) : (
        <>
          {items.length > 1 && <Overview items={items} />}
          {items.map((item) => (
            <ItemCard key={item.id} item={item} {...props} />
          ))}
        </>
      )}
    </Section>
  );
}
