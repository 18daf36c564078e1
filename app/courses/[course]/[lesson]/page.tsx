import { cookies } from 'next/headers';
import { notFound } from 'next/navigation';
import { courseOrNotFound, currentClosedLessons } from '@/app/request.ts';
import { isServed } from '@/lib/classroom/courses/access.ts';
import { withoutClosed } from '@/lib/classroom/courses/lesson-rules.ts';
import { withOnly } from '@/lib/content/course.ts';
import { ClosedLessonPage } from '@/lib/ui/learn/course/closed-lessons.tsx';
import { LessonPage } from '@/lib/ui/learn/lesson/lesson-page.tsx';
import { ONE_PAGE_COOKIE } from '@/lib/ui/learn/lesson/steps/step-view.ts';

interface Props {
  params: Promise<{ course: string; lesson: string }>;
}

async function contentAt(props: Props) {
  const params = await props.params;
  const course = await courseOrNotFound(params.course);
  return { course, lesson: course.lessons.find(({ id }) => id === params.lesson) ?? notFound() };
}

export async function generateMetadata(props: Props) {
  const { title, summary } = (await contentAt(props)).lesson;
  return { title, description: summary };
}

export default async function Page(props: Props) {
  const { course, lesson } = await contentAt(props);
  const closed = await currentClosedLessons();
  const rule = closed.get(`${course.id}/${lesson.id}`);
  if (rule) return <ClosedLessonPage rule={rule} courseHref={course.href} />;
  const shown = withOnly(withoutClosed(course, closed), (each) => each === lesson || isServed(each));
  const wantsOnePage = (await cookies()).get(ONE_PAGE_COOKIE) !== undefined;
  return <LessonPage course={course} shown={shown} lesson={lesson} wantsOnePage={wantsOnePage} />;
}
