import { Plus } from 'lucide-react';
import { whyReadOnly } from '../../../authoring/studio/units.ts';
import { type Course, isShipped } from '../../../content/course.ts';
import { counted } from '../../../words/counted.ts';
import { buttonClass } from '../../kit/button.tsx';
import { Card, Muted, Page, PageHeading, Row, Section } from '../../kit/page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { Badge } from '../../kit/status.tsx';
import { settingsHref, studioHref } from './address.ts';
import { AUDIENCE_NAMES, STATUS_NAMES } from './audience-words.ts';
import { CopyCourseButton, CreateButton } from './create-dialog.tsx';

async function CourseCard({ course }: { course: Course }) {
  const readOnly = await whyReadOnly({ course, dir: course.dir });
  const { length } = course.lessons.filter(({ reference, status }) => !reference && status !== 'archived');
  return (
    <Card>
      <Section
        title={course.title}
        lead={course.summary}
        actions={
          <>
            <CopyCourseButton course={course.id} variant={readOnly ? 'secondary' : 'ghost'} />
            <PageLink
              href={studioHref({ course: course.id, folder: '' })}
              aria-label={`${readOnly ? 'Open' : 'Edit'} ${course.title}`}
              className={buttonClass({ variant: readOnly ? 'ghost' : 'secondary' })}
            >
              {readOnly ? 'Open' : 'Edit'}
            </PageLink>
          </>
        }
      >
        <Row>
          {readOnly && <Badge>{isShipped(course) ? 'Ships with Warren' : 'Read-only folder'}</Badge>}
          {course.status === 'published' ? (
            <Badge tone="info">{AUDIENCE_NAMES[course.audience]}</Badge>
          ) : (
            <Badge tone="warn">{STATUS_NAMES[course.status]}</Badge>
          )}
          <Muted>{counted(length, 'lesson')}</Muted>
          {!isShipped(course) && (
            <PageLink
              href={settingsHref(course.id)}
              aria-label={`Audience and authors of ${course.title}`}
              className={buttonClass({ variant: 'ghost', size: 'small' })}
            >
              Audience and authors
            </PageLink>
          )}
        </Row>
      </Section>
    </Card>
  );
}

export function CoursesPage({ courses }: { courses: Course[] }) {
  const archived = courses.filter(({ status }) => status === 'archived');
  const cards = (some: Course[]) => some.map((course) => <CourseCard key={course.id} course={course} />);
  return (
    <Page narrow>
      <PageHeading
        title="Studio"
        lead="Write lessons and quizzes beside a live preview. Students see nothing until you publish."
        actions={
          <CreateButton
            variant="primary"
            wanted={{ kind: 'course' }}
            title="New course"
            lead="It starts with one lesson, quiz and lab to learn from, and only its authors can read it until you choose its audience."
          >
            <Plus size={16} /> New course
          </CreateButton>
        }
      />
      {cards(courses.filter((course) => !archived.includes(course)))}
      {archived.length > 0 && <Section title="Archived courses">{cards(archived)}</Section>}
    </Page>
  );
}
