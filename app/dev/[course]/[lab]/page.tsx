import { notFound } from 'next/navigation';
import { z } from 'zod';
import { courseOrNotFound } from '@/app/request.ts';
import { devMode } from '@/lib/authoring/dev/state.ts';
import { watchAnswer } from '@/lib/authoring/dev/watch-answer.ts';
import { AnswerPage } from '@/lib/ui/author/dev/answer-page.tsx';

interface Props {
  params: Promise<{ course: string; lab: string }>;
  searchParams: Promise<object>;
}

const querySchema = z.object({
  answer: z.string().optional().catch(undefined),
  seed: z.coerce.number().pipe(z.uint32()).catch(1),
});

export const metadata = { title: 'Attempts' };

export default async function Page(props: Props) {
  if (!devMode().board) notFound();
  const params = await props.params;
  const course = await courseOrNotFound(params.course);
  const { answer, seed } = querySchema.parse(await props.searchParams);
  const watched = (await watchAnswer(course, params.lab, answer, seed)) ?? notFound();
  return <AnswerPage course={course} lab={params.lab} watched={watched} />;
}
