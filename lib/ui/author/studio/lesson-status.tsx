'use client';

import { Ellipsis } from 'lucide-react';
import { useState } from 'react';
import type { Entry } from '../../../authoring/studio/overview.ts';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Card, Row, Section, Stack } from '../../kit/page.tsx';
import { useHydrated } from '../../kit/use-hydrated.ts';
import { EntryLink } from './entry-link.tsx';
import { NOTHING_LOST, StatusButtons } from './status-buttons.tsx';
import styles from './studio.module.css';

const NOW = {
  published: 'Unpublish it to hide it from students for now, or archive it to take it off this list too.',
  unpublished: 'It is unpublished, so only this course’s authors can read it.',
  archived: 'It is archived, so only this course’s authors can read it. Restoring puts it back in its module.',
};

export function LessonStatusButton({ course, entry }: { course: string; entry: Entry }) {
  const { folder, title, status = 'published' } = entry;
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const isArchived = status === 'archived';
  return (
    <>
      <Button
        variant={isArchived ? 'secondary' : 'ghost'}
        size="small"
        iconOnly={!isArchived}
        aria-label={`${isArchived ? 'Restore' : 'Publish, unpublish or archive'} ${title}`}
        disabled={!useHydrated()}
        onClick={() => setOpen(true)}
      >
        {isArchived ? 'Restore…' : <Ellipsis size={16} />}
      </Button>
      <Dialog open={open} onClose={close} title={title}>
        <Stack>
          <p>
            {NOW[status]} {NOTHING_LOST}
          </p>
          <Row>
            <StatusButtons address={{ course, folder }} status={status} onDone={close} />
          </Row>
        </Stack>
      </Dialog>
    </>
  );
}

export function ArchivedLessons({ course, lessons }: { course: string; lessons: Entry[] }) {
  const archived = lessons.filter(({ status }) => status === 'archived');
  if (archived.length === 0) return null;
  return (
    <Section title="Archived lessons">
      <Card>
        <ul className={styles.entries}>
          {archived.map((entry) => (
            <li key={entry.folder}>
              <EntryLink course={course} entry={entry} />
              <LessonStatusButton course={course} entry={entry} />
            </li>
          ))}
        </ul>
      </Card>
    </Section>
  );
}
