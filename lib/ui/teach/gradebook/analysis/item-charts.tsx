// Charts that are tables with bars in them, so that every number can be read without seeing one.
import type { ItemAnalysis } from '../../../../classroom/analysis/analysis.ts';
import type { GoalTallies, Person } from '../../../../classroom/analysis/goal-tallies.ts';
import { inBand, type Responder } from '../../../../classroom/analysis/tallies.ts';
import { attemptPath } from '../../../../classroom/gradebook/paths.ts';
import { progressPath } from '../../../../classroom/progress/paths.ts';
import { counted } from '../../../../words/counted.ts';
import { InlineText } from '../../../kit/inline-text.tsx';
import { Muted } from '../../../kit/page.tsx';
import { Badge } from '../../../kit/status.tsx';
import { Table } from '../../../kit/table.tsx';
import { QuestionText } from '../../../learn/quiz/question-text.tsx';
import { ShareBar } from '../charts/bars.tsx';
import styles from './analysis.module.css';

const MOST_NAMES = 40;

interface Props {
  classId: string;
  item: ItemAnalysis;
}

function People({ classId, item, people }: Props & { people: Person[] }) {
  if (people.length === 0) return <Muted>Nobody</Muted>;
  const hrefOf = (person: Person) =>
    'attemptId' in person
      ? attemptPath(classId, person.attemptId, item.id)
      : progressPath(classId, person.seatId, person.lab);
  return (
    <details className={styles.people}>
      <summary>{counted(people.length, 'student')}</summary>
      <ul>
        {people.slice(0, MOST_NAMES).map((person) => (
          <li key={hrefOf(person)}>
            <a href={hrefOf(person)}>{person.name}</a>
          </li>
        ))}
        {people.length > MOST_NAMES && <li>and {people.length - MOST_NAMES} more</li>}
      </ul>
    </details>
  );
}

export function AnswerChart(props: Props) {
  const { number, tallies, asked, hasBands } = props.item;
  const bands = hasBands ? ({ upper: 'Top third', lower: 'Bottom third' } as const) : {};
  return (
    <Table label={`Answers to question ${number}`}>
      <thead>
        <tr>
          <th scope="col">Answer</th>
          <th scope="col">Given by</th>
          {Object.values(bands).map((title) => (
            <th key={title} scope="col" data-number>
              {title}
            </th>
          ))}
          <th scope="col">Who</th>
        </tr>
      </thead>
      <tbody>
        {tallies.map((tally) => (
          <tr key={tally.id}>
            <th scope="row" className={styles.text}>
              <QuestionText text={tally.text} /> {tally.isRight && <Badge tone="good">Key</Badge>}
            </th>
            <td>
              <ShareBar
                share={tally.people.length / asked}
                tone={tally.isRight ? 'good' : tally.isRight === null ? 'plain' : 'bad'}
              />
            </td>
            {(Object.keys(bands) as Responder['band'][]).map((band) => (
              <td key={band} data-number>
                {inBand(tally, band)}
              </td>
            ))}
            <td>
              <People {...props} people={tally.people} />
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

export function GoalChart({ lab, ...props }: Props & { lab: GoalTallies }) {
  const others = {
    'Tripped a limit, such as an endless loop': lab.limited,
    'Left the starter as it was': lab.unanswered,
  };
  const { tried, failed, failedRuns, hinted } = lab.effort;
  return (
    <>
      {tried > 0 && (
        <Muted>
          Of {counted(tried, 'student')} who tried it, {failed} failed on the way, in {counted(failedRuns, 'run')}, and{' '}
          {hinted} opened a hint.
        </Muted>
      )}
      <Table label={`Goals of question ${props.item.number}`}>
        <thead>
          <tr>
            <th scope="col">Goal</th>
            <th scope="col">Missed on the way by</th>
            <th scope="col">Met in the end by</th>
            <th scope="col">First goal missed by</th>
          </tr>
        </thead>
        <tbody>
          {lab.goals.map(
            ({ id, title, hidden, metShare, stopped, reason, missedInOtherPlays, missedOnTheWay, missedRuns }) => (
              <tr key={id}>
                <th scope="row" className={styles.text}>
                  <InlineText text={title} /> {hidden && <Badge>Server only</Badge>}
                  {reason && (
                    <small>
                      Most often seen: <InlineText text={reason} />
                    </small>
                  )}
                  {missedInOtherPlays > 0 && (
                    <small>{missedInOtherPlays} met it in the usual play, and missed it in another.</small>
                  )}
                </th>
                <td>
                  {tried > 0 ? <People {...props} people={missedOnTheWay} /> : <Muted>Not known</Muted>}
                  {missedRuns > 0 && <Muted>in {counted(missedRuns, 'run')}</Muted>}
                </td>
                <td>
                  <ShareBar share={metShare} tone="good" />
                </td>
                <td>
                  <People {...props} people={stopped} />
                </td>
              </tr>
            ),
          )}
          {Object.entries(others).map(
            ([title, people]) =>
              people.length > 0 && (
                <tr key={title}>
                  <th scope="row" colSpan={3} className={styles.text}>
                    {title}
                  </th>
                  <td>
                    <People {...props} people={people} />
                  </td>
                </tr>
              ),
          )}
        </tbody>
      </Table>
    </>
  );
}
