import { courseOrNotFound } from '@/app/request.ts';
import { CoursePage } from '@/lib/ui/course/course-page.tsx';

interface Props {
  params: Promise<{ course: string }>;
}

export async function generateMetadata({ params }: Props) {
  const { title, summary } = courseOrNotFound((await params).course);
  return { title, description: summary };
}

export default async function Page({ params }: Props) {
  return <CoursePage course={courseOrNotFound((await params).course)} />;
}
