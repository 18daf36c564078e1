import type { QuizDraft, SavedQuiz } from '../../../../classroom/bank/records.ts';
import { type Plan, planFaults, type Sources } from '../../../../quiz/plan.ts';
import { Button } from '../../../kit/button.tsx';
import { Field } from '../../../kit/field.tsx';
import { Card, Row, Stack } from '../../../kit/page.tsx';
import { ErrorLine } from '../../../kit/status.tsx';
import type { Saving } from '../../../saving/save-state.ts';
import { AssignLinks, type TaughtClass } from './assign-links.tsx';
import { useCopy } from './quiz-notice.tsx';
import { Pools, Shuffling } from './settings.tsx';
import { Warnings } from './warnings.tsx';

interface SidebarProps {
  quiz: SavedQuiz;
  saving: Saving<QuizDraft>;
  sources: Sources;
  classes: TaughtClass[];
  onDelete(): void;
}

/** What concerns the quiz as a whole. */
export function Sidebar({ quiz, saving, sources, classes, onDelete }: SidebarProps) {
  const { title, plan } = saving.value;
  const copying = useCopy(quiz.course, saving.value);
  const planProps = { plan, onChange: (next: Plan) => saving.set({ title, plan: next }) };
  return (
    <Stack>
      <Card>
        <Field
          label="Title"
          maxLength={120}
          value={title}
          onChange={({ target: { value } }) => saving.set({ title: value, plan })}
        />
        <Shuffling {...planProps} />
      </Card>
      <Pools {...planProps} />
      <Warnings plan={plan} sources={sources} />
      <AssignLinks quiz={quiz.id} classes={classes} isReady={planFaults(plan, sources).length === 0} />
      <Row>
        <Button size="small" onClick={copying.copy}>
          Duplicate
        </Button>
        <Button size="small" onClick={onDelete}>
          Delete
        </Button>
      </Row>
      <ErrorLine error={copying.error} />
    </Stack>
  );
}
