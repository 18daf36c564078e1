import { useState } from 'react';
import type { Rules } from '../../../classroom/assignments/rules.ts';
import { percentText } from '../../../classroom/assignments/wording.ts';
import { latenessOf } from '../../../classroom/attempts/counting.ts';
import type { Language } from '../../../sandbox/source.ts';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Row, Stack } from '../../kit/page.tsx';
import { ErrorLine, Note } from '../../kit/status.tsx';
import { LANGUAGE_NAMES } from '../../workbench/lab/language-switch.tsx';
import type { Progress } from './attempt-question.tsx';
import type { AttemptSession } from './attempt-session.ts';

export interface Stakes {
  number: number;
  /** Null is any number. */
  allowed: number | null;
  latePenalty: Rules['latePenalty'];
}

interface SubmitProps extends Stakes {
  session: AttemptSession;
  progress: Progress[];
  /** By question: the language that is handed in, where there was a choice. */
  languages: (Language | undefined)[];
  isLab: boolean;
  onClose(): void;
}

export function goToQuestion(number: number): void {
  const question = document.getElementById(`question-${number}`);
  question?.scrollIntoView();
  question?.focus({ preventScroll: true });
}

function Unfinished({ progress, onClose }: Pick<SubmitProps, 'progress' | 'onClose'>) {
  const open = progress.flatMap((how, index) => (how === 'answered' ? [] : { how, number: index + 1 }));
  if (open.length === 0) return <Note tone="good">You have answered every question.</Note>;
  const go = (number: number) => {
    onClose();
    // After the dialog has given the focus back.
    setTimeout(() => goToQuestion(number));
  };
  return (
    <>
      <Note tone="warn">
        {open.length} of {progress.length} {open.length === 1 ? 'is' : 'are'} not answered yet.
      </Note>
      <Row>
        {open.map(({ how, number }) => (
          <Button key={number} size="small" onClick={() => go(number)}>
            Question {number}
            {how === 'partly' && ' (partly)'}
          </Button>
        ))}
      </Row>
    </>
  );
}

function Summary({ session, progress, languages, isLab, number, allowed, latePenalty, onClose }: SubmitProps) {
  const [state, setState] = useState<{ busy?: boolean; error?: string }>({});
  const { dueAt } = session.current().status;
  const { lateMs, penalty } = latenessOf({ latePenalty }, dueAt ? new Date(dueAt) : null, new Date(session.now()));
  const submit = () => {
    if (state.busy) return;
    setState({ busy: true });
    session.submit().catch((error: Error) => setState({ error: error.message }));
  };
  return (
    <Stack>
      {!isLab && <Unfinished progress={progress} onClose={onClose} />}
      {isLab && progress[0] === 'blank' && <Note tone="warn">You have not changed the starter code.</Note>}
      {languages.map(
        (language, at) =>
          language &&
          progress[at] !== 'blank' && (
            // biome-ignore lint/suspicious/noArrayIndexKey: a paper's questions keep their places
            <p key={at}>
              {isLab ? 'You' : `For question ${at + 1}, you`} are handing in your <b>{LANGUAGE_NAMES[language]}</b>{' '}
              code.
            </p>
          ),
      )}
      {lateMs > 0 && (
        <Note tone="warn">
          The due time has passed, so this counts as late
          {penalty > 0 && `, and loses ${percentText(penalty)} of its points`}.
        </Note>
      )}
      <p>
        {allowed === null && 'You can start another attempt afterwards.'}
        {allowed !== null && number < allowed && `This uses attempt ${number} of ${allowed}.`}
        {allowed !== null &&
          number >= allowed &&
          `This is your ${number > 1 ? 'last' : 'only'} attempt, and cannot be changed afterwards.`}
      </p>
      <ErrorLine error={state.error} />
      <Row>
        <Button variant="primary" aria-disabled={state.busy} onClick={submit}>
          {state.busy ? 'Submitting…' : 'Submit now'}
        </Button>
        <Button onClick={onClose}>Keep working</Button>
      </Row>
    </Stack>
  );
}

export function SubmitDialog({ open, ...props }: SubmitProps & { open: boolean }) {
  return (
    <Dialog open={open} onClose={props.onClose} title={props.isLab ? 'Submit your code?' : 'Submit your answers?'}>
      <Summary {...props} />
    </Dialog>
  );
}
