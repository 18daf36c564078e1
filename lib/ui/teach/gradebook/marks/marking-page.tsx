import type { Marking, MarkingQuery } from '../../../../classroom/gradebook/marking.ts';
import { type AssignmentRef, attemptPath, queryString } from '../../../../classroom/gradebook/paths.ts';
import { excerpt } from '../../../../classroom/gradebook/words.ts';
import { counted } from '../../../../words/counted.ts';
import { buttonClass } from '../../../kit/button.tsx';
import { Card, Muted, Row, Section, Stack } from '../../../kit/page.tsx';
import { PageLink } from '../../../kit/page-link.tsx';
import { EmptyState, Note } from '../../../kit/status.tsx';
import { QuestionBody } from '../../../learn/quiz/question-body.tsx';
import { QuestionText } from '../../../learn/quiz/question-text.tsx';
import { ReviewedAnswer } from '../../../learn/quiz/reviewed-answer.tsx';
import { type Choice, Filters } from '../filters.tsx';
import { Pager, sectionChoice } from '../lists.tsx';
import { MarkForm } from './mark-form.tsx';
import styles from './marks.module.css';

function choicesOf({ questions, review, show, sections }: Marking): Choice[] {
  const options = questions.map(({ id, number, prompt, waiting }): [string, string] => [
    id,
    `${number}. ${waiting > 0 ? `(${waiting} to mark) ` : ''}${excerpt(prompt.replaceAll('`', ''), 60)}`,
  ]);
  return [
    { name: 'question', label: 'Question', usual: review.question.id, options },
    {
      name: 'show',
      label: 'Show',
      usual: show,
      options: [
        ['waiting', 'Answers to mark'],
        ['all', 'All answers'],
      ],
    },
    { name: 'names', label: 'Names', all: 'Shown', options: [['hidden', 'Hidden']] },
    sectionChoice(sections),
  ];
}

interface Props {
  assignment: AssignmentRef;
  marking: Marking;
  query: MarkingQuery;
}

function Answers({ assignment: { classId }, marking, query }: Props) {
  const { rows, review, show, count } = marking;
  const { id } = review.question;
  if (rows.length === 0) {
    return (
      <EmptyState title={show === 'waiting' ? 'Nothing left to mark here' : 'No answers'}>
        {show === 'waiting' ? 'Choose another question, or show all answers.' : 'Nobody here was asked this question.'}
      </EmptyState>
    );
  }
  const here = { ...query, question: id, show };
  return (
    <Stack>
      {rows.map(({ student, number, markable, text, version, fault }, index) => {
        const name = query.names ? `Answer ${index + 1}` : student.name;
        return (
          <Card key={`${markable.attemptId} ${id}`} className={styles.answer}>
            <div className={styles.top}>
              <h3>
                {name} {number > 1 && <Muted>attempt {number}</Muted>}
              </h3>
              <Muted>
                <PageLink href={attemptPath(classId, markable.attemptId, id)}>Whole attempt</PageLink>
              </Muted>
            </div>
            {text ? (
              <div className={styles.written}>{typeof text === 'string' ? text : <QuestionText text={text} />}</div>
            ) : (
              <Muted>Not answered.</Muted>
            )}
            {version && <Muted>{version}</Muted>}
            {fault && <Note tone="warn">{fault}</Note>}
            <MarkForm classId={classId} markable={markable} label={`Mark ${name}`} inList />
          </Card>
        );
      })}
      {show === 'all' ? (
        <Pager of={marking} query={here} noun="answer" />
      ) : (
        // What has been marked leaves this list, so its next page is always its first.
        <Row>
          <a href={queryString({ ...here, page: undefined })} className={buttonClass()}>
            Show what is left
          </a>
          {count > rows.length && <Muted>{counted(count - rows.length, 'more answer')} after these</Muted>}
        </Row>
      )}
    </Stack>
  );
}

export function MarkingPage({ marking, ...props }: Omit<Props, 'marking'> & { marking: Marking | null }) {
  if (!marking)
    return <EmptyState title="Nothing to mark yet">Answers appear here as attempts are handed in.</EmptyState>;
  const { review, number } = marking;
  return (
    <Section title="Marking" lead="One question at a time. Enter saves a mark and moves to the next answer.">
      <Filters choices={choicesOf(marking)} />
      <div className={styles.layout}>
        <Card className={styles.question}>
          <p className="eyebrow">
            Question {number} · {counted(review.question.points, 'point')}
          </p>
          <QuestionBody question={review.question} />
          <ReviewedAnswer review={review} isKeyOnly />
        </Card>
        <Answers marking={marking} {...props} />
      </div>
    </Section>
  );
}
