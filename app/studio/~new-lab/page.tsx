import { z } from 'zod';
import { authorPage } from '@/app/studio/author.ts';
import { editableCourses } from '@/lib/classroom/courses/access.ts';
import { NewLabPage } from '@/lib/ui/author/labs/new-lab-page.tsx';

const text = z.string().max(500).optional().catch(undefined);

export const metadata = { title: 'New lab' };

export default async function Page({ searchParams }: { searchParams: Promise<object> }) {
  const viewer = await authorPage();
  const { course, home } = z.object({ course: text, home: text }).parse(await searchParams);
  return NewLabPage({ courses: await editableCourses(viewer), wanted: course, home });
}
