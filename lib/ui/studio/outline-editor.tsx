'use client';

import { ArrowDown, ArrowUp, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Outline } from '../../authoring/studio/outline.ts';
import type { Entry } from '../../authoring/studio/overview.ts';
import { Button } from '../primitives/button.tsx';
import { Field, TextArea } from '../primitives/field.tsx';
import { Card, Muted, PageHeading, Row, Section } from '../primitives/page.tsx';
import { routeOf } from './address.ts';
import { EntryLink } from './entry-link.tsx';
import { Notices } from './notices.tsx';
import { PublishBar } from './publish-bar.tsx';
import { type Module, moved, withLessonMoved } from './reorder.ts';
import styles from './studio.module.css';
import type { UnitView } from './unit-view.ts';
import { useAutosave } from './use-autosave.ts';

function MoveButtons({ id, name, onMove }: { id: string; name: string; onMove(step: 1 | -1): void }) {
  return ([-1, 1] as const).map((step) => (
    <Button
      key={step}
      id={`move${step}-${id}`}
      variant="ghost"
      size="small"
      iconOnly
      aria-label={`Move ${name} ${step === 1 ? 'down' : 'up'}`}
      onClick={() => {
        // A row that moves is a new element, and the keyboard should go with it.
        flushSync(() => onMove(step));
        document.getElementById(`move${step}-${id}`)?.focus();
      }}
    >
      {step === 1 ? <ArrowDown size={16} /> : <ArrowUp size={16} />}
    </Button>
  ));
}

interface Props {
  unit: UnitView;
  initial: Outline;
  lessons: Entry[];
  /** Further buttons, beside "New module". */
  children: ReactNode;
}

export function OutlineEditor({ unit, initial, lessons, children }: Props) {
  const [file] = unit.files;
  const [outline, setOutline] = useState({ ...initial, modules: initial.modules.map((one, key) => ({ ...one, key })) });
  const [base, setBase] = useState(file?.base);
  const saving = { unit, ...useAutosave<{ outline: Outline; base?: string }>(routeOf(unit, 'outline'), unit.files) };
  const { modules } = outline;

  function change(part: Partial<typeof outline>, from = base) {
    setOutline({ ...outline, ...part });
    setBase(from);
    saving.saver.change('course.yaml', { outline: { ...outline, ...part }, base: from });
  }

  function moduleCard(module: Module, index: number) {
    const edit = (part: Partial<Module>) => change({ modules: modules.with(index, { ...module, ...part }) });
    const name = `module ${index + 1}`;
    return (
      <Card key={module.key} className={styles.module}>
        <Row>
          <Field
            label={`Title of ${name}`}
            hideLabel
            className={`${styles.grow} ${styles.strong}`}
            placeholder="Title"
            value={module.title}
            onChange={(event) => edit({ title: event.target.value })}
          />
          <MoveButtons
            id={`module-${module.key}`}
            name={name}
            onMove={(step) => change({ modules: moved(modules, index, step) })}
          />
          {module.lessons.length === 0 && (
            <Button
              variant="ghost"
              size="small"
              iconOnly
              aria-label={`Remove ${name}`}
              onClick={() => change({ modules: modules.toSpliced(index, 1) })}
            >
              <Trash2 size={16} />
            </Button>
          )}
        </Row>
        <Field
          label={`Summary of ${name}`}
          hideLabel
          placeholder="What it is about, in a sentence"
          value={module.summary}
          onChange={(event) => edit({ summary: event.target.value })}
        />
        {module.lessons.length === 0 && <Muted>No lessons yet. Move one here with its arrows.</Muted>}
        <ol className={styles.entries}>
          {module.lessons.map((folder) => {
            const entry = lessons.find((one) => one.folder === folder) ?? { folder, title: folder, state: 'published' };
            return (
              <li key={folder}>
                <EntryLink course={unit.course} entry={entry} />
                <MoveButtons
                  id={folder}
                  name={entry.title}
                  onMove={(step) => change({ modules: withLessonMoved(modules, folder, step) })}
                />
              </li>
            );
          })}
        </ol>
      </Card>
    );
  }

  const added = {
    title: 'New module',
    summary: '',
    lessons: [],
    key: Math.max(0, ...modules.map(({ key }) => key)) + 1,
  };
  return (
    <>
      <PageHeading
        title={outline.title || 'Untitled'}
        back={{ href: '/studio', label: 'Studio' }}
        actions={<PublishBar {...saving} />}
      />
      <Notices
        {...saving}
        overtaken={base === file?.published.hash ? [] : ['course.yaml']}
        onRebase={() => change({}, file?.published.hash)}
      />
      <Card>
        <Field label="Course title" value={outline.title} onChange={(event) => change({ title: event.target.value })} />
        <TextArea
          label="Summary"
          rows={3}
          value={outline.summary}
          onChange={(event) => change({ summary: event.target.value })}
        />
      </Card>
      <Section
        title="Lessons"
        lead="Open one to edit it. Moving a lesson keeps students’ progress."
        actions={
          <>
            <Button variant="ghost" onClick={() => change({ modules: [...modules, added] })}>
              <Plus size={16} /> New module
            </Button>
            {children}
          </>
        }
      >
        {modules.map(moduleCard)}
      </Section>
    </>
  );
}
