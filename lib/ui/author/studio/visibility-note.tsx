import type { Status } from '../../../content/audience.ts';
import { buttonClass } from '../../kit/button.tsx';
import { Row } from '../../kit/page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { Note } from '../../kit/status.tsx';
import { type Address, settingsHref } from './address.ts';
import { AUDIENCE_NAMES } from './audience-words.ts';
import { StatusButtons } from './status-buttons.tsx';
import type { UnitView } from './unit-view.ts';

export function StatusNote({ thing, address, status }: { thing: string; address: Address; status: Status }) {
  return (
    <Note tone="warn">
      <Row>
        This {thing} is {status}, so only its authors can read it.
        <StatusButtons address={address} status={status} size="small" />
      </Row>
    </Note>
  );
}

/** Who will read what is published here. In an editor, it shows only when that is nobody. */
export function VisibilityNote({ unit }: { unit: UnitView }) {
  const { course, folder, audience, courseStatus, lessonStatus = 'published' } = unit;
  if (courseStatus !== 'published')
    return <StatusNote thing="course" address={{ course, folder: '' }} status={courseStatus} />;
  if (lessonStatus !== 'published')
    return <StatusNote thing="lesson" address={{ course, folder }} status={lessonStatus} />;
  if (folder !== '' && audience !== 'authors') return null;
  return (
    <Note>
      <Row>
        {audience === 'authors'
          ? 'Only its authors can read this course so far.'
          : `Who can read this course: ${AUDIENCE_NAMES[audience].toLowerCase()}.`}
        <PageLink href={settingsHref(course)} className={buttonClass({ size: 'small' })}>
          Audience and authors
        </PageLink>
      </Row>
    </Note>
  );
}
