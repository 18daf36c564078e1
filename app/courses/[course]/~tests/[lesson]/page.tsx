import { courseOrNotFound, currentViewer, orNotFound } from '@/app/request.ts';
import { meetCourses } from '@/lib/classroom/practice/carry-progress.ts';
import { testAround } from '@/lib/classroom/self-study/module-tests.ts';
import { resultOf, takenTests } from '@/lib/classroom/self-study/results.ts';
import { syllabusFor } from '@/lib/classroom/self-study/syllabus.ts';
import { TestPage } from '@/lib/ui/learn/self-study/test-page.tsx';

interface Props {
  params: Promise<{ course: string; lesson: string }>;
}

async function contentAt(props: Props) {
  const params = await props.params;
  const syllabus = await syllabusFor(await currentViewer(), await courseOrNotFound(params.course));
  return { course: syllabus.course, test: testAround(syllabus, params.lesson) };
}

export async function generateMetadata(props: Props) {
  return { title: `Module test: ${(await orNotFound(contentAt(props))).test.module.title}` };
}

export default async function Page(props: Props) {
  const [{ course, test }, viewer] = [await orNotFound(contentAt(props)), await currentViewer()];
  if (viewer) await meetCourses(viewer.id, [course]);
  const results = viewer ? (await takenTests(viewer.id, course.id)).map(resultOf) : [];
  return <TestPage course={course} test={test} results={results} />;
}
