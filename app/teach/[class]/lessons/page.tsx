import { type ClassProps, courseIfReadable, staffPage } from '@/app/request.ts';
import { can } from '@/lib/classroom/classes/access.ts';
import { lessonRulesOf } from '@/lib/classroom/courses/lesson-rules.ts';
import { reaches } from '@/lib/content/audience.ts';
import { PageHeading } from '@/lib/ui/kit/page.tsx';
import { EmptyState } from '@/lib/ui/kit/status.tsx';
import { LessonRules } from '@/lib/ui/teach/classes/lesson-rules.tsx';

export const metadata = { title: 'Lessons' };

export default async function Page(props: ClassProps) {
  const staff = await staffPage(props);
  const { id, timeZone } = staff.class;
  const course = await courseIfReadable(staff.class.course);
  const modules = (course?.modules ?? [])
    .filter(({ lessons }) => lessons.length > 0)
    .map(({ title, lessons }) => ({ title, lessons: lessons.map(({ id, title, href }) => ({ id, title, href })) }));
  return (
    <>
      <PageHeading
        title="Lessons"
        lead={`Choose what your students see in the course, its navigation and search. This sets their pace.${course && reaches(course.audience, 'signed-in') ? ' It keeps no secret, as people outside the class can read every lesson.' : ''} Dates are in ${timeZone.replaceAll('_', ' ')} time.`}
      />
      {course && modules.length > 0 ? (
        <LessonRules
          classId={id}
          zone={timeZone}
          modules={modules}
          rules={await lessonRulesOf(staff, course)}
          canEdit={can(staff, 'edit')}
        />
      ) : (
        <EmptyState title="No lessons">
          The course “{staff.class.course}” is empty, or is no longer available.
        </EmptyState>
      )}
    </>
  );
}
