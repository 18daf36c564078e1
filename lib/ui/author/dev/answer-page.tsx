import type { WatchedAnswer } from '../../../authoring/dev/watch-answer.ts';
import type { Course } from '../../../content/course.ts';
import type { Parsed } from '../../../content/problem.ts';
import { describeCounterexample } from '../../../grader/explore/counterexamples.ts';
import { vendorUrl } from '../../../hosts/node/installation.ts';
import { counted } from '../../../words/counted.ts';
import { InlineText } from '../../kit/inline-text.tsx';
import { Page, PageHeading, Stack } from '../../kit/page.tsx';
import { Note } from '../../kit/status.tsx';
import { Problems } from '../../learn/prose/problems.tsx';
import { topicsOf } from '../../workbench/lab/lab-site.ts';
import { AnswerPicker } from './answer-picker.tsx';
import { AnswerPlayer } from './answer-player.tsx';

function Outcome({ played: { complaint, about = '', report } }: { played: WatchedAnswer }) {
  const met = report.goals.filter((goal) => goal.met).length;
  const result = report.passed
    ? `It passes in ${counted(report.plays ?? 1, 'play')}`
    : `It meets ${met} of ${counted(report.goals.length, 'goal')}`;
  return (
    <Note tone={complaint ? 'bad' : 'good'} role="status">
      <InlineText text={complaint ?? `${result}, as it should. ${about} ${describeCounterexample(report) ?? ''}`} />
    </Note>
  );
}

export function AnswerPage({ course, lab, watched }: { course: Course; lab: string; watched: Parsed<WatchedAnswer> }) {
  const { value: played, problems } = watched;
  const lesson = course.lessons.find(({ labIds }) => labIds.includes(lab));
  const back = lesson
    ? { href: `${lesson.href}#lab-${lab}`, label: lesson.title }
    : { href: course.href, label: course.title };
  return (
    <Page>
      <PageHeading
        back={back}
        title="Watch an attempt"
        lead="Graded as the server grades, hidden goals included. It plays again whenever you save."
      />
      {played ? (
        <Stack>
          <AnswerPicker choices={played.choices} answer={played.key} seed={played.report.seed} />
          <Outcome played={played} />
          <AnswerPlayer
            key={`${played.key} ${played.report.seed} ${played.report.play?.when}`}
            played={played}
            editorUrl={vendorUrl('editor')}
            topics={topicsOf(course)}
          />
        </Stack>
      ) : (
        <Problems what="lab" course={course} problems={problems} />
      )}
    </Page>
  );
}
