import { courseOrNotFound, currentOrigin, currentViewer } from '@/app/request.ts';
import { meetCourses } from '@/lib/classroom/practice/carry-progress.ts';
import { recordOf } from '@/lib/classroom/self-study/course-record.ts';
import { syllabusFor } from '@/lib/classroom/self-study/syllabus.ts';
import { GuestRecordPage, RecordPage } from '@/lib/ui/learn/self-study/record-page.tsx';

interface Props {
  params: Promise<{ course: string }>;
}

export async function generateMetadata({ params }: Props) {
  return { title: `Your record: ${(await courseOrNotFound((await params).course)).title}` };
}

export default async function Page({ params }: Props) {
  const [course, viewer] = [await courseOrNotFound((await params).course), await currentViewer()];
  if (!viewer) return <GuestRecordPage course={course} />;
  await meetCourses(viewer.id, [course]);
  const record = await recordOf(viewer.id, await syllabusFor(viewer, course));
  return <RecordPage {...{ course, record, viewer }} origin={await currentOrigin()} issuedAt={Date.now()} />;
}
