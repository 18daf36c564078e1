import { type ClassProps, currentCourses, staffPage } from '@/app/request.ts';
import { can } from '@/lib/classroom/classes/access.ts';
import { lessonRulesOf } from '@/lib/classroom/classes/lesson-rules.ts';
import { PageHeading } from '@/lib/ui/kit/page.tsx';
import { EmptyState } from '@/lib/ui/kit/status.tsx';
import { LessonRules } from '@/lib/ui/teach/classes/lesson-rules.tsx';

export const metadata = { title: 'Lessons' };

export default async function Page(props: ClassProps) {
  const staff = await staffPage(props);
  const { id, course, timeZone } = staff.class;
  const modules = (currentCourses().find((each) => each.id === course)?.modules ?? [])
    .filter(({ lessons }) => lessons.length > 0)
    .map(({ title, lessons }) => ({ title, lessons: lessons.map(({ id, title, href }) => ({ id, title, href })) }));
  return (
    <>
      <PageHeading
        title="Lessons"
        lead={`Choose what your students see in the course, its navigation and search. This sets their pace and keeps no secret, as guests can read every lesson. Dates are in ${timeZone.replaceAll('_', ' ')} time.`}
      />
      {modules.length > 0 ? (
        <LessonRules
          classId={id}
          zone={timeZone}
          modules={modules}
          rules={await lessonRulesOf(staff)}
          canEdit={can(staff, 'edit')}
        />
      ) : (
        <EmptyState title="No lessons">The course “{course}” is empty, or is no longer on this site.</EmptyState>
      )}
    </>
  );
}
