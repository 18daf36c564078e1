import { publishedLabs } from '../../../authoring/studio/labs/overview.ts';
import { TEMPLATES } from '../../../authoring/studio/labs/templates/templates.ts';
import { whyReadOnly } from '../../../authoring/studio/units.ts';
import type { Course } from '../../../content/course.ts';
import { Page, PageHeading } from '../../kit/page.tsx';
import { studioHref } from '../studio/address.ts';
import { NewLabForm } from './new-lab-form.tsx';

/** `courses` are those that the author may edit, and so read the keys of. */
export async function NewLabPage({ courses, wanted, home }: { courses: Course[]; wanted?: string; home?: string }) {
  const listed = await Promise.all(
    courses.map(async (course) => ({
      id: course.id,
      title: course.title,
      isReadOnly: (await whyReadOnly({ course, dir: course.dir })) !== undefined,
      labs: publishedLabs(course)
        .filter(({ isArchived }) => !isArchived)
        .map(({ id, title, hasCode }) => ({ id, title, hasCode })),
    })),
  );
  const course = listed.find(({ id }) => id === wanted);
  const back = course
    ? { href: studioHref({ course: course.id, folder: '' }), label: course.title }
    : { href: '/studio', label: 'Studio' };
  return (
    <Page narrow>
      <PageHeading
        title="New lab"
        back={back}
        lead="Start from something that works, and change it. It is a draft that only you see until you publish it."
      />
      <NewLabForm
        courses={listed.sort((a, b) => Number(a.isReadOnly) - Number(b.isReadOnly))}
        fixed={course && { course: course.id, home }}
        templates={Object.entries(TEMPLATES).map(([id, { title, about }]) => ({ id, title, about }))}
      />
    </Page>
  );
}
