import { KINDS } from '../../../classroom/assignments/wording.ts';
import type { Choices, Source } from '../../../classroom/teaching/source.ts';
import { counted } from '../../../words/counted.ts';
import { Checkbox, Field, Select } from '../../kit/field.tsx';
import { InlineText } from '../../kit/inline-text.tsx';
import { Columns, Muted } from '../../kit/page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { Badge, Note } from '../../kit/status.tsx';
import styles from '../../learn/assignments/assignments.module.css';

export type Kind = Source['kind'];

export interface Option {
  /** `kind:id`, or for a quiz `quiz:from:id`. */
  value: string;
  group: string;
  title: string;
  detail: string;
}

const QUIZ_GROUPS = {
  bank: 'Your quizzes',
  assessment: 'The course’s assessments',
  lesson: 'The lessons’ self-checks',
  drills: 'On-call drills, drawn for each attempt',
};

export function optionsOf({ quizzes, labs, lessons }: Choices): Option[] {
  return [
    ...quizzes
      .toSorted((a, b) => Object.keys(QUIZ_GROUPS).indexOf(a.from) - Object.keys(QUIZ_GROUPS).indexOf(b.from))
      .map(({ from, id, title, count, points }) => ({
        value: `quiz:${from}:${id}`,
        group: QUIZ_GROUPS[from],
        title,
        detail: `${counted(count, 'question')}, ${counted(points, 'point')}`,
      })),
    ...labs.map(({ id, title, lesson, isAssessment, cause, goals }) => ({
      value: `lab:${id}`,
      group: isAssessment ? 'Assessment labs' : (lesson ?? (cause ? 'On-call drills' : 'Other labs')),
      title,
      detail: cause ?? counted(goals.length, 'goal'),
    })),
    ...lessons.map(({ id, title, labs, questions }) => ({
      value: `lesson:${id}`,
      group: 'Lessons',
      title,
      detail: `${counted(labs, 'lab')}, ${counted(questions, 'question')}`,
    })),
  ];
}

/** From the fields that `SourcePicker` puts in the form. */
export function sourceFrom(fields: Record<string, string>) {
  const [kind, ...rest] = (fields.source ?? '').split(':');
  if (kind === 'quiz') return { kind, from: rest[0], id: rest[1] };
  const weights = Object.entries(fields).flatMap(([name, value]) =>
    name.startsWith('goal:') ? [[name.slice(5), Number(value)]] : [],
  );
  return {
    kind,
    id: rest[0],
    points: Number(fields.points ?? 0),
    scoring: fields.scoring,
    weights: Object.fromEntries(weights),
  };
}

function LabScoring({ label, points, scoring }: { label: string; points: number; scoring?: string }) {
  return (
    <Columns>
      <Field label={label} name="points" type="number" min={0} max={1000} step="any" required defaultValue={points} />
      <Select label="Scored" name="scoring" defaultValue={scoring}>
        <option value="weighted">By the goals that are met</option>
        <option value="all-or-nothing">All or nothing</option>
      </Select>
    </Columns>
  );
}

const WITHHELD = 'From now until solutions are released, your students cannot see the lab’s solution in its lesson.';
const CAUSE_WITHHELD =
  'Students can practise this drill too, but until solutions are released they cannot see its cause or solution.';

function About({ choices, value }: { choices: Choices; value: string }) {
  const quiz = choices.quizzes.find(({ from, id }) => value === `quiz:${from}:${id}`);
  const lab = choices.labs.find(({ id }) => value === `lab:${id}`);
  const lesson = choices.lessons.find(({ id }) => value === `lesson:${id}`);
  if (quiz?.fault) return <Note tone="bad">This quiz cannot be assigned yet. {quiz.fault}</Note>;
  if (quiz?.from === 'drills') {
    return (
      <Note>
        Each attempt draws its own faults, and a drill earns its points only if it is fixed. Students can practise the
        same drills, but until solutions are released they cannot see any drill’s cause or solution.
      </Note>
    );
  }
  if (quiz?.hasPublicAnswers) {
    return (
      <Note tone="warn">
        A student could look up some of its answers. For an exam, copy the questions to your bank and change them.
      </Note>
    );
  }
  if (lesson) {
    return (
      <>
        {lesson.labs > 0 && <LabScoring label="Points for each lab" points={5} />}
        <Note>
          Students do this on the lesson’s own page, unless you set a time limit or a start code. A lab that they pass
          there earns its points. Self-checks show their answers, so they score as completed work: any answer earns the
          points. Marking the lesson complete earns nothing. {lesson.labs > 0 && WITHHELD}
        </Note>
      </>
    );
  }
  if (!lab) return null;
  return (
    <>
      <LabScoring label="Points" points={10} scoring={lab.cause && 'all-or-nothing'} />
      <fieldset className={styles.goals}>
        <legend>
          Weight of each goal <Muted>One that weighs 0 does not count.</Muted>
        </legend>
        {lab.goals.map(({ id, title, hidden }) => (
          <div key={id}>
            <Field
              hideLabel
              label={`Weight of: ${title.replaceAll('`', '')}`}
              name={`goal:${id}`}
              type="number"
              min={0}
              step="any"
              required
              defaultValue={1}
            />
            <span>
              <InlineText text={title} /> {hidden && <Badge>Server only</Badge>}
            </span>
          </div>
        ))}
      </fieldset>
      {!lab.isAssessment && <Note>{lab.cause ? CAUSE_WITHHELD : WITHHELD}</Note>}
    </>
  );
}

interface PickerProps {
  choices: Choices;
  kind: Kind;
  value: string;
  onChange(kind: Kind, value: string): void;
}

export function SourcePicker({ choices, kind, value, onChange }: PickerProps) {
  const options = optionsOf(choices).filter((option) => option.value.startsWith(`${kind}:`));
  return (
    <>
      <fieldset className={styles.kinds} aria-label="Kind">
        {Object.entries(KINDS).map(([each, label]) => (
          <Checkbox
            key={each}
            type="radio"
            name="kind"
            label={`A ${label.toLowerCase()}`}
            checked={each === kind}
            onChange={() => onChange(each as Kind, '')}
          />
        ))}
      </fieldset>
      <Select
        label={`Which ${kind}`}
        name="source"
        required
        value={value}
        onChange={({ target }) => onChange(kind, target.value)}
        hint={
          kind === 'quiz' && (
            <>
              Or <PageLink href="/bank">build a quiz of your own</PageLink>.
            </>
          )
        }
      >
        <option value="">{options.length > 0 ? 'Choose…' : `This course has no ${kind} to assign`}</option>
        {[...new Set(options.map(({ group }) => group))].map((group) => (
          <optgroup key={group} label={group}>
            {options
              .filter((option) => option.group === group)
              .map((option) => (
                <option key={option.value} value={option.value}>
                  {option.title} ({option.detail})
                </option>
              ))}
          </optgroup>
        ))}
      </Select>
      <About key={value} choices={choices} value={value} />
    </>
  );
}
