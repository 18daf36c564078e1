// No lesson's id can have a tilde, so this address takes none of theirs.
import { notFound } from 'next/navigation';
import { type UnitProps, unitPage } from '@/app/studio/author.ts';
import { isShipped } from '@/lib/content/course.ts';
import { CourseSettings } from '@/lib/ui/author/studio/course-settings.tsx';

export const metadata = { title: 'Audience and authors' };

export default async function Page(props: UnitProps) {
  const { viewer, unit } = await unitPage(props);
  if (isShipped(unit.course)) notFound();
  return <CourseSettings viewer={viewer} course={unit.course} />;
}
