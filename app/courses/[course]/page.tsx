import { courseOrNotFound, currentClosedLessons } from '@/app/request.ts';
import { withoutClosed } from '@/lib/classroom/classes/lesson-rules.ts';
import { CoursePage } from '@/lib/ui/learn/course/course-page.tsx';

interface Props {
  params: Promise<{ course: string }>;
}

export async function generateMetadata({ params }: Props) {
  const { title, summary } = courseOrNotFound((await params).course);
  return { title, description: summary };
}

export default async function Page({ params }: Props) {
  const course = courseOrNotFound((await params).course);
  const closed = await currentClosedLessons();
  const upcoming = course.lessons.flatMap(({ id, title }) => {
    const rule = closed.get(`${course.id}/${id}`);
    return rule?.opensAt ? [{ id, title, opensAt: rule.opensAt, timeZone: rule.timeZone }] : [];
  });
  return <CoursePage course={withoutClosed(course, closed)} upcoming={upcoming} />;
}
