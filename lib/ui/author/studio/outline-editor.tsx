'use client';

import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Outline } from '../../../authoring/studio/outline.ts';
import type { Entry } from '../../../authoring/studio/overview.ts';
import { Button } from '../../kit/button.tsx';
import { Field, TextArea } from '../../kit/field.tsx';
import { Card, PageHeading, Section } from '../../kit/page.tsx';
import { useProgressStore } from '../../saving/progress-provider.tsx';
import { type EditedOutline, editedOutline, outlineSource } from '../../saving/sources.ts';
import { DraftNotice } from './draft-notice.tsx';
import { ArchivedLessons } from './lesson-status.tsx';
import { ModuleCard } from './module-card.tsx';
import { Notices } from './notices.tsx';
import { PublishBar } from './publish-bar.tsx';
import type { UnitView } from './unit-view.ts';
import { useDrafts } from './use-drafts.ts';

interface Props {
  unit: UnitView;
  initial: Outline;
  lessons: Entry[];
  /** Further buttons, beside "New module". */
  children: ReactNode;
}

/** For comparing two versions line by line. */
function outlineText({ title, summary, modules }: EditedOutline): string {
  const lines = modules.flatMap((one) => [
    '',
    one.optional ? `${one.title} (optional)` : one.title,
    one.summary,
    ...one.lessons.map((lesson) => `- ${lesson}`),
  ]);
  return [title, summary, ...lines].join('\n');
}

export function OutlineEditor({ unit, initial, lessons, children }: Props) {
  const [file] = unit.files;
  const { local } = useProgressStore();
  const { states, ...drafts } = useDrafts(unit.files, ({ base, revision }) => [
    outlineSource(local, unit.course),
    editedOutline({ outline: initial, base, revision }),
  ]);
  const [saving] = states;
  if (!file || !saving) return null;
  const outline = saving.value;
  const { modules, base } = outline;
  const change = (part: Partial<EditedOutline>) => saving.set({ ...outline, ...part });
  const rebase = () => change({ base: file.published.hash });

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
        actions={<PublishBar unit={unit} drafts={drafts} onRebase={rebase} />}
      />
      <Notices unit={unit} overtaken={base === file.published.hash ? [] : [file.name]} onRebase={rebase}>
        <DraftNotice name="the outline" saving={saving} textOf={outlineText} />
      </Notices>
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
            isReadOnly={unit.readOnly !== undefined}
            onChange={(changed) => change({ modules: changed })}
          />
        ))}
      </Section>
      <ArchivedLessons course={unit.course} lessons={lessons} />
    </>
  );
}
