import { notFound } from 'next/navigation';
import { courseIfReadable, currentClosedLessons } from '@/app/request.ts';
import { withoutClosed } from '@/lib/classroom/courses/lesson-rules.ts';
import { CoursePage } from '@/lib/ui/learn/course/course-page.tsx';
import { StudyCards } from '@/lib/ui/learn/self-study/study-cards.tsx';

interface Props {
  params: Promise<{ course: string }>;
}

const courseAt = async ({ params }: Props) => (await courseIfReadable((await params).course)) ?? notFound();

export async function generateMetadata(props: Props) {
  const { title, summary } = await courseAt(props);
  return { title, description: summary };
}

export default async function Page(props: Props) {
  const course = await courseAt(props);
  const closed = await currentClosedLessons();
  const upcoming = course.lessons.flatMap(({ id, title }) => {
    const rule = closed.get(`${course.id}/${id}`);
    return rule?.opensAt ? [{ id, title, opensAt: rule.opensAt, timeZone: rule.timeZone }] : [];
  });
  const open = withoutClosed(course, closed);
  return (
    <CoursePage course={open} upcoming={upcoming}>
      <StudyCards course={open} />
    </CoursePage>
  );
}
