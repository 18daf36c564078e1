import { notFound } from 'next/navigation';
import { courseIfReadable } from '@/app/request.ts';
import { drillFolders } from '@/lib/content/drills.ts';
import { findLabIn } from '@/lib/content/find-lab.ts';
import { DrillPage } from '@/lib/ui/learn/drills/drill-page.tsx';

export const metadata = { title: 'On-call drill' };

export default async function Page(props: { params: Promise<{ course: string; lab: string }> }) {
  const params = await props.params;
  const course = (await courseIfReadable(params.course)) ?? notFound();
  const { id, dir } = drillFolders(course).find((folder) => folder.id === params.lab) ?? notFound();
  return <DrillPage course={course} id={id} drill={await findLabIn(dir)} />;
}
