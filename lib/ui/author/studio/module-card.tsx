import { flushSync } from 'react-dom';
import type { Entry } from '../../../authoring/studio/overview.ts';
import { Checkbox, Field } from '../../kit/field.tsx';
import { MoveButton, RemoveButton } from '../../kit/list-buttons.tsx';
import { Card, Muted, Row } from '../../kit/page.tsx';
import { EntryLink } from './entry-link.tsx';
import { LessonStatusButton } from './lesson-status.tsx';
import { type Module, moved, withLessonMoved } from './reorder.ts';
import styles from './studio.module.css';

function MoveButtons({ id, name, onMove }: { id: string; name: string; onMove(step: 1 | -1): void }) {
  return ([-1, 1] as const).map((step) => (
    <MoveButton
      key={step}
      id={`move${step}-${id}`}
      name={name}
      step={step}
      onClick={() => {
        // A row that moves is a new element, and the keyboard should go with it.
        flushSync(() => onMove(step));
        document.getElementById(`move${step}-${id}`)?.focus();
      }}
    />
  ));
}

interface ModuleCardProps {
  course: string;
  /** All of them, since a lesson can move into the next. */
  modules: Module[];
  module: Module;
  index: number;
  lessons: Entry[];
  isReadOnly: boolean;
  onChange(modules: Module[]): void;
}

export function ModuleCard({ course, modules, module, index, lessons, isReadOnly, onChange }: ModuleCardProps) {
  const edit = (part: Partial<Module>) => onChange(modules.with(index, { ...module, ...part }));
  const archived = lessons.flatMap(({ folder, status }) => (status === 'archived' ? folder : []));
  const shown = module.lessons.filter((folder) => !archived.includes(folder));
  const name = `module ${index + 1}`;
  return (
    <Card className={styles.module}>
      <Row>
        <Field
          label={`Title of ${name}`}
          hideLabel
          className={`${styles.grow} ${styles.strong}`}
          placeholder="Title"
          value={module.title}
          onChange={(event) => edit({ title: event.target.value })}
        />
        <MoveButtons id={`module-${module.key}`} name={name} onMove={(step) => onChange(moved(modules, index, step))} />
        {module.lessons.length === 0 && (
          <RemoveButton name={name} onClick={() => onChange(modules.toSpliced(index, 1))} />
        )}
      </Row>
      <Field
        label={`Summary of ${name}`}
        hideLabel
        placeholder="What it is about, in a sentence"
        value={module.summary}
        onChange={(event) => edit({ summary: event.target.value })}
      />
      <Checkbox
        label="Optional"
        hint="Students can finish the course without it."
        aria-label={`Optional: ${name}`}
        checked={module.optional === true}
        onChange={(event) => edit({ optional: event.target.checked || undefined })}
      />
      {shown.length === 0 && <Muted>No lessons yet. Move one here with its arrows.</Muted>}
      <ol className={styles.entries}>
        {shown.map((folder) => {
          const entry = lessons.find((one) => one.folder === folder) ?? { folder, title: folder, state: 'published' };
          return (
            <li key={folder}>
              <EntryLink course={course} entry={entry} />
              <MoveButtons
                id={folder}
                name={entry.title}
                onMove={(step) => onChange(withLessonMoved(modules, folder, step, archived))}
              />
              {!isReadOnly && <LessonStatusButton course={course} entry={entry} />}
            </li>
          );
        })}
      </ol>
    </Card>
  );
}
