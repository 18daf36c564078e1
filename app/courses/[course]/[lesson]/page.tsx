import { notFound } from 'next/navigation';
import { courseOrNotFound } from '@/app/request.ts';
import { LessonPage } from '@/lib/ui/lesson/lesson-page.tsx';

interface Props {
  params: Promise<{ course: string; lesson: string }>;
}

async function contentAt(props: Props) {
  const params = await props.params;
  const course = courseOrNotFound(params.course);
  return { course, lesson: course.lessons.find(({ id }) => id === params.lesson) ?? notFound() };
}

export async function generateMetadata(props: Props) {
  const { title, summary } = (await contentAt(props)).lesson;
  return { title, description: summary };
}

export default async function Page(props: Props) {
  return <LessonPage {...(await contentAt(props))} />;
}
