import { useEffect, useState } from 'react';
import { counted } from '../../words/counted.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Checkbox } from '../kit/field.tsx';
import { InlineText } from '../kit/inline-text.tsx';
import { Row, Stack } from '../kit/page.tsx';
import { PageLink } from '../kit/page-link.tsx';
import { callRoute, type ReplyOf } from '../kit/routes.ts';
import { Note } from '../kit/status.tsx';
import { adopt, decline, type GuestRecord, isWork } from './guest-work.ts';
import { useProgress, useProgressStore } from './progress-provider.tsx';

type Lesson = ReplyOf<'GET lessons'>[number];

/** The path of the lesson, the lab or the question that a record is about. */
const subjectOf = ({ kind, path }: GuestRecord) =>
  kind === 'answer' || kind === 'review' ? path : path.split('/', 2).join('/');

const lessonOf = (lessons: Lesson[], record: GuestRecord) =>
  lessons.find(({ path, labs, questions }) => {
    const subjects = {
      lesson: [path],
      test: [path],
      answer: questions,
      review: questions,
      draft: labs,
      submission: labs,
    };
    return subjects[record.kind].includes(subjectOf(record));
  });

function summaryOf(records: GuestRecord[]): string {
  const count = (...kinds: GuestRecord['kind'][]) =>
    new Set(records.filter((record) => kinds.includes(record.kind) && isWork(record)).map(subjectOf)).size;
  const parts = [
    count('draft') && `code for ${counted(count('draft'), 'lab')}`,
    count('submission') && `${counted(count('submission'), 'lab')} passed`,
    count('test') && 'the module’s test',
    count('answer', 'review') && counted(count('answer', 'review'), 'answer'),
    count('lesson') && 'lesson progress',
  ];
  const latest = new Date(Math.max(...records.map(({ time }) => time)));
  const when = latest.toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return `${when}: ${parts.filter(Boolean).join(', ')}`;
}

/** Undefined while they load. Without them the work is still offered, under no title. */
function useLessons(): Lesson[] | undefined {
  const [lessons, setLessons] = useState<Lesson[]>();
  useEffect(() => void callRoute('GET lessons', {}).then(setLessons, () => setLessons([])), []);
  return lessons;
}

/** Closing it decides nothing, so the next page asks again. */
export function IsThisYours({ records, onClose }: { records: GuestRecord[]; onClose(): void }) {
  const store = useProgressStore();
  const lessons = useLessons();
  const [unticked, setUnticked] = useState<string[]>([]);
  if (!lessons) return null;
  const groupOf = (record: GuestRecord) => lessonOf(lessons, record)?.path ?? '';
  const groups = [...new Set(records.filter(isWork).map(groupOf))];

  function decide(isTheirs: boolean) {
    for (const record of records)
      (isTheirs && !unticked.includes(groupOf(record)) ? adopt : decline)(store.local, record);
    store.adopted();
    onClose();
  }

  return (
    <Dialog open onClose={onClose} title="Is this yours?">
      <Stack>
        <p>
          Somebody did this work in this browser without signing in. If it was you, add it to the account of{' '}
          <strong>{store.viewer?.name}</strong>. If not, it stays in this browser for them.
        </p>
        {groups.map((group) => (
          <Checkbox
            key={group}
            label={lessons.find(({ path }) => path === group)?.title ?? 'Drills and other work'}
            hint={summaryOf(records.filter((record) => groupOf(record) === group))}
            checked={!unticked.includes(group)}
            onChange={({ target }) =>
              setUnticked(target.checked ? unticked.filter((other) => other !== group) : [...unticked, group])
            }
          />
        ))}
        <Row>
          <Button disabled={unticked.length === groups.length} onClick={() => decide(true)}>
            Yes, add it to my account
          </Button>
          <Button onClick={() => decide(false)}>No, it is not mine</Button>
        </Row>
      </Stack>
    </Dialog>
  );
}

/** The labs that passed for a guest, and then did not on the server. */
export function RejectedPasses() {
  const store = useProgressStore();
  const { rejections } = useProgress();
  const lessons = useLessons();
  if (!lessons) return null;
  return (
    <Dialog
      open
      onClose={() => store.dismissRejections()}
      title={`${counted(rejections.length, 'lab')} did not pass on the server`}
    >
      <Stack>
        <p>The server checks a guest’s passes again, with other data and more goals. Your code is not lost.</p>
        {rejections.map(({ path, value }) => {
          const [lesson, lab] = [lessons.find(({ labs }) => labs.includes(path)), path.split('/')[1]];
          return (
            <Note key={path} tone="warn">
              <p>
                The lab <code>{lab}</code>
                {lesson && (
                  <>
                    {' in '}
                    <PageLink href={`${lesson.href}#lab-${lab}`} onClick={() => store.dismissRejections()}>
                      {lesson.title}
                    </PageLink>
                  </>
                )}
              </p>
              <p>
                <InlineText text={value.reason} />
              </p>
            </Note>
          );
        })}
        <Row>
          <Button onClick={() => store.dismissRejections()}>Got it</Button>
        </Row>
      </Stack>
    </Dialog>
  );
}
