import { Plus } from 'lucide-react';
import { useState } from 'react';
import type { AssignableQuiz } from '../../../classroom/bank/assignable.ts';
import type { SavedQuiz } from '../../../classroom/bank/records.ts';
import { counted } from '../../../words/counted.ts';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Field, Select } from '../../kit/field.tsx';
import { Muted, Row, Section, Stack } from '../../kit/page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { Badge, EmptyState, ErrorLine } from '../../kit/status.tsx';
import { useApi, withFields } from '../../kit/use-api.ts';
import styles from './bank.module.css';

export interface CourseQuizzes {
  id: string;
  title: string;
  quizzes: AssignableQuiz[];
}

function NewQuiz({ courses }: { courses: CourseQuizzes[] }) {
  const { send, goTo, error, button } = useApi();
  const create = withFields(async (fields) => {
    const quiz = await send<SavedQuiz>('POST', 'bank/quizzes', fields);
    if (quiz) goTo(`/bank/quizzes/${quiz.id}`);
  });
  return (
    <form onSubmit={create}>
      <Stack>
        <Field label="Title" name="title" required data-autofocus maxLength={120} />
        <Select
          label="Course"
          name="course"
          hint="You can add its questions and labs, and assign the quiz to its classes."
        >
          {courses.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </Select>
        <ErrorLine error={error} />
        <Row>
          <Button type="submit" variant="primary" {...button}>
            Create quiz
          </Button>
        </Row>
      </Stack>
    </form>
  );
}

export function QuizList({ courses }: { courses: CourseQuizzes[] }) {
  const [isCreating, setCreating] = useState(false);
  const quizzes = courses.flatMap((course) => course.quizzes.map((quiz) => ({ ...quiz, course: course.title })));
  const create = (
    <Button variant="primary" onClick={() => setCreating(true)}>
      <Plus size={16} /> New quiz
    </Button>
  );
  return (
    <Section title="Quizzes" actions={create}>
      {quizzes.length === 0 ? (
        <EmptyState title="No quizzes yet">
          Build one from your own questions and the course’s, then assign it to a class.
        </EmptyState>
      ) : (
        <ul className={styles.list} aria-label="Quizzes">
          {quizzes.map(({ id, title, course, count, points, hasPublicAnswers, fault }) => (
            <li key={id}>
              <div className={styles.summary}>
                <p>
                  <PageLink href={`/bank/quizzes/${id}`}>{title}</PageLink>
                </p>
                <Muted>
                  {course} · {counted(count, 'question')} · {counted(points, 'point')}
                </Muted>
              </div>
              <Row>
                {hasPublicAnswers && <Badge tone="warn">Some answers are public</Badge>}
                {fault ? <Badge>Unfinished</Badge> : <Badge tone="good">Ready to assign</Badge>}
              </Row>
            </li>
          ))}
        </ul>
      )}
      <Dialog open={isCreating} onClose={() => setCreating(false)} title="New quiz">
        <NewQuiz courses={courses} />
      </Dialog>
    </Section>
  );
}
