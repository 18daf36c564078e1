'use client';

import { ChevronRight } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useEffect, useState, useTransition } from 'react';
import {
  type AssignmentRef,
  assignmentApi,
  assignmentPath,
  queryString,
} from '../../../../classroom/gradebook/paths.ts';
import { excerpt } from '../../../../classroom/gradebook/words.ts';
import { changeText, fieldsChanged, keyText } from '../../../../classroom/regrade/changes.ts';
import type { Regrade } from '../../../../classroom/regrade/correction.ts';
import type { RegradeForm, RegradeQuestion } from '../../../../classroom/regrade/versions.ts';
import { counted } from '../../../../words/counted.ts';
import { Button } from '../../../kit/button.tsx';
import { Dialog } from '../../../kit/dialog.tsx';
import { Muted, Row, Stack } from '../../../kit/page.tsx';
import { PageLink } from '../../../kit/page-link.tsx';
import { Badge, ErrorLine, Note } from '../../../kit/status.tsx';
import { useApi } from '../../../kit/use-api.ts';
import { useHydrated } from '../../../kit/use-hydrated.ts';
import { CorrectionEditor, type Draft } from './correction-editor.tsx';
import { Preview } from './preview.tsx';
import styles from './regrade.module.css';

const plain = (text: string) => text.replaceAll('`', '');
const draftOf = ({ question, dropped }: RegradeQuestion): Draft => ({ question, dropped });

function differs(original: RegradeQuestion, draft: Draft): boolean {
  const versionOf = ({ question, dropped, labVersion }: Draft) => ({
    question: { ...question, dropped: dropped ?? undefined },
    goals: original.goals,
    labVersion,
  });
  return changeText(0, versionOf(draftOf(original)), versionOf(draft)) !== undefined;
}

/** A pool's questions are all worth the same. */
function withDraft(drafts: Draft[], draft: Draft): Draft[] {
  const { id, pool, points } = draft.question;
  return drafts.map((other) => {
    if (other.question.id === id) return draft;
    return pool && other.question.pool === pool ? { ...other, question: { ...other.question, points } } : other;
  });
}

function Summary({ number, original, draft }: { number: number; original: RegradeQuestion; draft: Draft }) {
  const { question, dropped } = draft;
  const key = plain(keyText(question));
  return (
    <summary>
      <ChevronRight size={18} />
      <span>
        <strong>{number}.</strong> {excerpt(plain(original.headline), 120)}
        <small>
          {counted(question.points, 'point')}
          {key && ` · Key: ${excerpt(key, 140)}`}
        </small>
      </span>
      <span>
        {differs(original, draft) ? (
          <Badge tone="accent">Changed</Badge>
        ) : dropped ? (
          <Badge>Dropped</Badge>
        ) : (
          original.mended && <Badge tone="info">Newer lab</Badge>
        )}
      </span>
    </summary>
  );
}

interface FormProps {
  assignment: AssignmentRef;
  form: RegradeForm;
}

function FailedAnswers({ assignment, form: { version, faults } }: FormProps) {
  const retry = useApi();
  const [retried, setRetried] = useState<object>();
  const path = assignmentApi(assignment, 'regrade/retry');
  const gradeAgain = async () => setRetried(await retry.send('POST', path, { version }));
  return (
    <>
      {faults > 0 && (
        <Note tone="warn">
          The lab or the server failed on {counted(faults, 'answer')}. Move to a mended lab, mark them by hand, or{' '}
          <Button size="small" {...retry.button} onClick={gradeAgain}>
            grade them again
          </Button>
        </Note>
      )}
      {retried && faults === 0 && (
        <Note tone="good" role="status">
          Sent to be graded again. The <PageLink href={assignmentPath(assignment, 'results')}>results</PageLink> show
          each score once it is in.
        </Note>
      )}
      <ErrorLine error={retry.error} />
    </>
  );
}

/** What was typed over one version's questions. */
interface Typed {
  questions: RegradeQuestion[];
  drafts: Draft[];
}

/** The question as it is now, with only what the instructor changed in its earlier version. */
function carriedOver(original: RegradeQuestion, typed: Typed | undefined): Draft {
  const index = typed?.questions.findIndex(({ question }) => question.id === original.question.id) ?? -1;
  const [earlier, draft] = [typed?.questions[index], typed?.drafts[index]];
  if (!earlier || !draft || earlier.question.type !== original.question.type) return draftOf(original);
  return {
    question: { ...original.question, ...fieldsChanged(earlier.question, draft.question) },
    dropped: draft.dropped === earlier.dropped ? original.dropped : draft.dropped,
    labVersion: draft.labVersion && original.mended?.version,
  };
}

type CorrectionsProps = FormProps & { opened?: string };

function CorrectionsOfVersion(props: CorrectionsProps & { typed?: Typed; onOutdated(typed: Typed): void }) {
  const { assignment, form, opened, typed, onOutdated } = props;
  const { questions, version } = form;
  const [router, hydrated] = [useRouter(), useHydrated()];
  const [drafts, setDrafts] = useState(() => questions.map((original) => carriedOver(original, typed)));
  const [open, setOpen] = useState(questions.length === 1 ? questions[0]?.question.id : opened);
  const [previewed, setPreviewed] = useState<Regrade>();
  const path = assignmentApi(assignment, 'regrade');
  const corrections = drafts.filter((draft, index) => questions[index] && differs(questions[index], draft));
  const preview = () => setPreviewed({ version, corrections });
  const cancel = () => setPreviewed(undefined);

  return (
    <>
      <FailedAnswers assignment={assignment} form={form} />
      <Stack className={styles.list} inert={!hydrated}>
        {questions.map((original, index) => {
          const [{ id }, draft = draftOf(original)] = [original.question, drafts[index]];
          const undo = () => {
            setDrafts(withDraft(drafts, draftOf(original)));
            setOpen(undefined);
          };
          return (
            <details
              key={id}
              id={`q-${id}`}
              className={styles.question}
              data-changed={corrections.includes(draft) || undefined}
              open={open === id}
              onToggle={({ target, currentTarget }) => {
                const isOpen = currentTarget.open;
                if (target === currentTarget) setOpen((was) => (isOpen ? id : was === id ? undefined : was));
              }}
            >
              <Summary number={index + 1} original={original} draft={draft} />
              {open === id && (
                <CorrectionEditor
                  {...{ original, draft }}
                  onChange={(next) => setDrafts(withDraft(drafts, next))}
                  onPreview={preview}
                  onUndo={undo}
                />
              )}
            </details>
          );
        })}
        {!open && corrections.length > 0 && (
          <Row className={styles.bar}>
            <Muted>{counted(corrections.length, 'question')} changed</Muted>
            <Button variant="primary" onClick={preview}>
              Preview the regrade
            </Button>
          </Row>
        )}
      </Stack>
      <Dialog open={previewed !== undefined} onClose={cancel} title="What this regrade changes" shape="wide">
        {previewed && (
          <Preview
            path={path}
            regrade={previewed}
            auditHref={`/teach/${assignment.classId}/audit?assignment=${assignment.id}`}
            onCancel={cancel}
            onOutdated={() => {
              cancel();
              onOutdated({ questions, drafts });
            }}
            onApplied={({ changed, version, inBank }) =>
              router.replace(queryString({ version, changed: `${changed}`, inBank: inBank?.toString() }))
            }
          />
        )}
      </Dialog>
    </>
  );
}

/** Each version starts afresh, except one that was loaded because the instructor's had been replaced. */
export function Corrections(props: CorrectionsProps) {
  const router = useRouter();
  const [isLoading, startLoading] = useTransition();
  const [typed, setTyped] = useState<Typed>();
  useEffect(() => {
    if (!isLoading) setTyped(undefined);
  }, [isLoading]);
  function loadLatest(kept: Typed) {
    setTyped(kept);
    startLoading(() => router.refresh());
  }
  return <CorrectionsOfVersion key={props.form.version} {...props} typed={typed} onOutdated={loadLatest} />;
}
