'use client';

import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Outline } from '../../../authoring/studio/outline.ts';
import type { Entry } from '../../../authoring/studio/overview.ts';
import { Button } from '../../kit/button.tsx';
import { Field, TextArea } from '../../kit/field.tsx';
import { Card, PageHeading, Section } from '../../kit/page.tsx';
import { routeOf } from './address.ts';
import { ModuleCard } from './module-card.tsx';
import { Notices } from './notices.tsx';
import { PublishBar } from './publish-bar.tsx';
import type { UnitView } from './unit-view.ts';
import { useAutosave } from './use-autosave.ts';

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
        {modules.map((module, index) => (
          <ModuleCard
            key={module.key}
            {...{ course: unit.course, modules, module, index, lessons }}
            onChange={(changed) => change({ modules: changed })}
          />
        ))}
      </Section>
    </>
  );
}
