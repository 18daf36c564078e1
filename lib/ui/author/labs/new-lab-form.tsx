'use client';

import { Copy, FlaskConical, type LucideIcon, Network, Pickaxe, Route, Send, Shapes, Timer } from 'lucide-react';
import { useEffect, useState } from 'react';
import { counted } from '../../../words/counted.ts';
import { Button } from '../../kit/button.tsx';
import { Checkbox, Field, Select } from '../../kit/field.tsx';
import { Row, Stack } from '../../kit/page.tsx';
import { ErrorLine, Note } from '../../kit/status.tsx';
import { useApi, withFields } from '../../kit/use-api.ts';
import { LinkError, type Work, workIn } from '../../playground/link.ts';
import { labHref } from './address.ts';
import { labOfExperiment, setupOf } from './from-experiment.ts';
import styles from './new-lab.module.css';

interface NewLabFormProps {
  courses: {
    id: string;
    title: string;
    isReadOnly: boolean;
    labs: { id: string; title: string; hasCode: boolean }[];
  }[];
  /** Where the author came from, if that was a course. */
  fixed?: { course: string; home?: string };
  templates: { id: string; title: string; about: string }[];
}

const OTHER_STARTS = [
  { id: 'copy', title: 'Another lab', about: 'A copy of one that ships with Warren, or of one of yours.' },
  { id: 'experiment', title: 'A playground experiment', about: 'What you did there becomes the story.' },
];

const ICONS: Record<string, LucideIcon | undefined> = {
  ...{ publisher: Send, worker: Pickaxe, routing: Route, queueSettings: Timer, cluster: Network },
  ...{ copy: Copy, experiment: FlaskConical },
};

function readLink(link: string): Work | string {
  try {
    return workIn(link.trim().slice(link.trim().indexOf('#') + 1));
  } catch (error) {
    if (error instanceof LinkError) return error.message;
    throw error;
  }
}

const whatBecomesOf = (work: Work) =>
  setupOf(work).length > 0
    ? 'What you first declared by hand will be the solution, as code, and the rest the story.'
    : `Its ${counted(work.experiment.actions.length, 'action')} will be the story, and its code the solution.`;

export function NewLabForm({ courses, fixed, templates }: NewLabFormProps) {
  const { send, goTo, error, button } = useApi({ refresh: false });
  const [start, setStart] = useState(templates[0]?.id ?? '');
  const [course, setCourse] = useState(fixed?.course ?? courses[0]?.id ?? '');
  const [link, setLink] = useState<{ text: string; work: Work | string }>();
  const take = (text: string) => setLink(text ? { text, work: readLink(text) } : undefined);
  const isTemplate = templates.some(({ id }) => id === start);

  // The playground hands its experiment over after the `#`.
  useEffect(() => {
    if (!location.hash.startsWith('#v')) return;
    setStart('experiment');
    setLink({ text: `${location.origin}/playground${location.hash}`, work: readLink(location.hash) });
  }, []);

  async function create({ title, lab = '', python }: Record<string, string>) {
    const [source, id] = lab.split('/');
    const work = start === 'experiment' ? link?.work : undefined;
    if (typeof work === 'string') return;
    const from = work
      ? { files: labOfExperiment(work) }
      : isTemplate
        ? { template: start }
        : { course: source, lab: id };
    const body = { title, home: fixed?.home, from, withPython: !isTemplate || python !== undefined };
    const made = await send<{ id: string }>('POST', `studio/${course}/labs`, body);
    if (made) goTo(labHref({ course, id: made.id }));
  }

  return (
    <form onSubmit={withFields(create)}>
      <Stack>
        <Field
          label="Title"
          name="title"
          placeholder="Keep the parcels through a crash"
          required
          pattern=".*\S.*"
          maxLength={200}
          autoComplete="off"
        />
        {!fixed && (
          <Select label="Course" value={course} onChange={({ target }) => setCourse(target.value)}>
            {courses.map(({ id, title }) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
          </Select>
        )}
        {courses.find(({ id }) => id === course)?.isReadOnly && (
          <Note tone="warn">
            In this course you can draft a lab and download it, but not publish it. To publish, first make a course of
            your own in the studio.
          </Note>
        )}
        <fieldset className={styles.starts}>
          <legend>Start from</legend>
          {[...templates, ...OTHER_STARTS].map(({ id, title, about }) => {
            const Icon = ICONS[id] ?? Shapes;
            return (
              <label key={id}>
                <input type="radio" name="start" checked={start === id} onChange={() => setStart(id)} />
                <Icon size={20} aria-hidden />
                <b>{title}</b> <span>{about}</span>
              </label>
            );
          })}
        </fieldset>
        {isTemplate && (
          <Checkbox
            label="In Python too"
            name="python"
            hint="You then keep two starters and two solutions. You can add Python later."
          />
        )}
        {start === 'copy' && (
          <Select
            label="Lab to copy"
            name="lab"
            required
            hint="With a fixed story, you change the words and the answers, but not what happens or what is judged. Students can look up the solution of a lab that is public, so change it before you grade with it."
          >
            {courses.map(
              ({ id: owner, title: label, labs }) =>
                labs.length > 0 && (
                  <optgroup key={owner} label={label}>
                    {labs.map(({ id, title, hasCode }) => (
                      <option key={id} value={`${owner}/${id}`}>
                        {title}
                        {hasCode && ' (fixed story)'}
                      </option>
                    ))}
                  </optgroup>
                ),
            )}
          </Select>
        )}
        {start === 'experiment' && (
          <>
            <Field
              label="Link"
              required
              value={link?.text ?? ''}
              onChange={({ target }) => take(target.value)}
              hint={
                typeof link?.work === 'object'
                  ? `${whatBecomesOf(link.work)} You then add the goals.`
                  : 'In the playground, choose Copy link and paste it here, or choose Make a lab.'
              }
            />
            <ErrorLine error={typeof link?.work === 'string' ? link.work : undefined} />
          </>
        )}
        <ErrorLine error={error} />
        <Row>
          <Button type="submit" variant="primary" {...button}>
            Start the lab
          </Button>
        </Row>
      </Stack>
    </form>
  );
}
