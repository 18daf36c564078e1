import { whyReadOnly } from '../../../authoring/studio/units.ts';
import { isAdministrator } from '../../../classroom/accounts/roles.ts';
import { authorsOf } from '../../../classroom/courses/authors.ts';
import { countClassesUsing } from '../../../classroom/courses/visibility.ts';
import type { Viewer } from '../../../classroom/records.ts';
import type { Course } from '../../../content/course.ts';
import { Card, Page, PageHeading, Row, Section } from '../../kit/page.tsx';
import { studioHref } from './address.ts';
import { AudienceForm } from './audience-form.tsx';
import { AUDIENCE_NAMES } from './audience-words.ts';
import { AuthorList } from './author-list.tsx';
import { StatusButtons } from './status-buttons.tsx';
import { StatusNote } from './visibility-note.tsx';

const usage = (classes: number) =>
  classes === 0
    ? 'No class uses it yet. An instructor chooses it for a new class, or in a class’s Settings.'
    : `${classes === 1 ? '1 class uses' : `${classes} classes use`} it. Assigned work and grades stay, whatever you choose.`;

export async function CourseSettings({ viewer, course }: { viewer: Viewer; course: Course }) {
  const { id, audience, status } = course;
  const isReadOnly = await whyReadOnly({ course, dir: course.dir });
  return (
    <Page narrow>
      <PageHeading
        title="Audience and authors"
        lead="A change here takes effect at once."
        back={{ href: studioHref({ course: id, folder: '' }), label: course.title }}
      />
      {!isReadOnly && status !== 'published' && (
        <StatusNote thing="course" address={{ course: id, folder: '' }} status={status} />
      )}
      <Card>
        <Section title="Audience" lead={usage(await countClassesUsing(course))}>
          {isReadOnly ? (
            <p>{AUDIENCE_NAMES[audience]}. It can be changed only in course.yaml.</p>
          ) : (
            <AudienceForm course={id} audience={audience} />
          )}
        </Section>
      </Card>
      <Card>
        <Section title="Authors" lead="They and the site’s administrator can edit it, copy it and read its keys.">
          <AuthorList
            course={id}
            authors={await authorsOf(course)}
            viewerId={viewer.id}
            mayRemoveLast={isAdministrator(viewer)}
          />
        </Section>
      </Card>
      {!isReadOnly && status === 'published' && (
        <Card>
          <Section
            title="Unpublish or archive"
            lead="Either hides it from all but its authors, and can be undone. Nothing new can be assigned from an archived course."
          >
            <Row>
              <StatusButtons address={{ course: id, folder: '' }} status={status} asks />
            </Row>
          </Section>
        </Card>
      )}
    </Page>
  );
}
