import { useState } from 'react';
import { DEFINITION, filesFault, withoutPython } from '../../../authoring/studio/labs/lab-files.ts';
import { edited } from '../../../authoring/studio/labs/yaml-edit.ts';
import type { LabOutline } from '../../../grader/report.ts';
import { PROJECT_LANGUAGES } from '../../../lab-format/project-languages.ts';
import { Button } from '../../kit/button.tsx';
import { Checkbox, Field, Select } from '../../kit/field.tsx';
import { RemoveButton } from '../../kit/list-buttons.tsx';
import { FieldRow, Muted, Row, Stack } from '../../kit/page.tsx';
import { ErrorLine } from '../../kit/status.tsx';
import { withFields } from '../../kit/use-api.ts';
import { isWrittenIn, projectLanguagesIn, shownFiles, withFile, withoutFile, withoutProjects } from './answers.ts';
import styles from './code.module.css';
import type { Drafting } from './use-lab-draft.ts';

interface ExpectationProps {
  goals: LabOutline['goals'];
  misses: string[];
  onChange(misses: string[]): void;
}

export function Expectation({ goals, misses, onChange }: ExpectationProps) {
  const chosen = misses.join(' ');
  const titleOf = (id: string) => (goals.find((goal) => goal.id === id)?.title ?? id).replaceAll('`', '');
  const isListed = misses.length === 0 || goals.some(({ id }) => id === chosen);
  return (
    <Select
      label="It should"
      value={chosen}
      onChange={({ target }) => onChange(target.value.split(' ').filter(Boolean))}
    >
      {!isListed && <option value={chosen}>Miss {misses.map((id) => `“${titleOf(id)}”`).join(' and ')}</option>}
      {goals.map(({ id }) => (
        <option key={id} value={id}>
          Miss “{titleOf(id)}”
        </option>
      ))}
      <option value="">Pass, as another right answer</option>
    </Select>
  );
}

export function NewAnswerForm({
  goals,
  onAdd,
}: Pick<ExpectationProps, 'goals'> & { onAdd(about: string, misses: string[]): void }) {
  const [misses, setMisses] = useState(goals.slice(0, 1).map(({ id }) => id));
  return (
    <form onSubmit={withFields(({ about = '' }) => onAdd(about.trim(), misses))}>
      <Stack>
        <p>
          It starts as a copy of the solution. If it misses another goal than you choose here, the check tells you
          which, and offers to expect that.
        </p>
        <Field
          label="What it does"
          name="about"
          hint="Such as “Does not wait for confirms”."
          required
          pattern=".*\S.*"
          maxLength={200}
          data-autofocus
        />
        <Expectation goals={goals} misses={misses} onChange={setMisses} />
        <Row>
          <Button type="submit" variant="primary">
            Add
          </Button>
        </Row>
      </Stack>
    </form>
  );
}

/** `readOnly` is undefined where lab.ts decides it. */
export function FilesForm({ drafting, readOnly, onDone }: { drafting: Drafting; readOnly?: string[]; onDone(): void }) {
  const { files, change } = drafting;
  const [error, setError] = useState<string>();
  const names = Object.keys(shownFiles(files, 'starter', 'javascript'));
  const listing = (text: string | undefined, list: string[]) =>
    edited(text ?? '', { set: ['readOnly'], to: list.length > 0 ? list : undefined, before: ['data', 'story'] });
  const others = (name: string) => readOnly?.filter((other) => other !== name) ?? [];

  function add({ name = '' }: Record<string, string>, form: HTMLFormElement) {
    const whole = name.includes('.') ? name : `${name}.js`;
    const fault = whole.endsWith('.py')
      ? 'Add it as a .js file. If the lab is in Python too, it gets its twin.'
      : names.includes(whole)
        ? `There is already a file called ${whole}.`
        : filesFault(withFile(files, whole));
    setError(fault);
    if (fault) return;
    change((old) => withFile(old, whole));
    form.reset();
  }

  function remove(name: string) {
    const unlisted = readOnly?.includes(name) && { [DEFINITION]: listing(files[DEFINITION], others(name)) };
    change((old) => ({ ...withoutFile(old, name), ...unlisted }), `Removed ${name} from every answer.`);
    onDone();
  }

  return (
    <Stack>
      <Muted>
        Students are given the starter’s files. Every other answer has them too, until you change them there.
      </Muted>
      <ul className={styles.files}>
        {names.map((name) => (
          <li key={name}>
            <code>{name}</code>
            {readOnly && (
              <Checkbox
                label="Read-only"
                aria-label={`${name} is read-only`}
                checked={readOnly.includes(name)}
                onChange={({ target: { checked } }) =>
                  change((old) => ({
                    ...old,
                    [DEFINITION]: listing(old[DEFINITION], [...others(name), ...(checked ? [name] : [])]),
                  }))
                }
              />
            )}
            <RemoveButton name={name} disabled={names.length === 1} onClick={() => remove(name)} />
          </li>
        ))}
      </ul>
      <form onSubmit={withFields(add)}>
        <FieldRow>
          <Field
            label="New file"
            name="name"
            placeholder="worker.js"
            required
            pattern="\w[\w.\-]*"
            maxLength={60}
            data-autofocus
          />
          <Button type="submit">Add file</Button>
        </FieldRow>
      </form>
      <ErrorLine error={error} />
      {isWrittenIn(files, 'starter', 'python') && (
        <Row>
          <Button
            onClick={() => {
              change(withoutPython, 'Removed the Python version.');
              onDone();
            }}
          >
            Remove the Python version
          </Button>
        </Row>
      )}
      <ProjectVersions drafting={drafting} onDone={onDone} />
    </Stack>
  );
}

function ProjectVersions({ drafting: { files, change }, onDone }: { drafting: Drafting; onDone(): void }) {
  const versions = projectLanguagesIn(files).map((id) => ({ id, title: PROJECT_LANGUAGES[id].title }));
  if (versions.length === 0) return null;
  return (
    <>
      <Muted>
        This lab also has a starter in {new Intl.ListFormat('en-GB').format(versions.map(({ title }) => title))}, for
        students who work on their own machines. You can edit those files only in the lab’s folder. If you change the
        task here, remove them, so that nobody starts from the old one.
      </Muted>
      <Row>
        {versions.map(({ id, title }) => (
          <Button
            key={id}
            onClick={() => {
              change((old) => withoutProjects(old, id), `Removed the ${title} version.`);
              onDone();
            }}
          >
            Remove the {title} version
          </Button>
        ))}
      </Row>
    </>
  );
}
