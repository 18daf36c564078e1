import type { Metadata } from 'next';
import { orNotFound, signedInAt } from '@/app/request.ts';
import { canTeach } from '@/lib/classroom/accounts/roles.ts';
import { listQuestions } from '@/lib/classroom/bank/questions.ts';
import { ownQuiz } from '@/lib/classroom/bank/quizzes.ts';
import { courseEntriesFor, labChoices, sharedEntries } from '@/lib/classroom/bank/sources.ts';
import { classesOf } from '@/lib/classroom/classes/classes.ts';
import { teachableCourse } from '@/lib/classroom/courses/access.ts';
import { Builder } from '@/lib/ui/teach/bank/builder/builder.tsx';

export const metadata: Metadata = { title: 'Quiz builder' };

export default async function QuizBuilder({ params }: { params: Promise<{ quiz: string }> }) {
  const { quiz: id } = await params;
  const viewer = await signedInAt(`/bank/quizzes/${id}`, canTeach);
  const quiz = await orNotFound(ownQuiz(viewer.id, id));
  const course = await orNotFound(teachableCourse(viewer, quiz.course));
  const classes = (await classesOf(viewer)).filter((one) => one.as === 'instructor' && one.course === course.id);
  return (
    <Builder
      key={quiz.id}
      quiz={quiz}
      courseTitle={course.title}
      inBanks={[...(await listQuestions(viewer.id)), ...(await sharedEntries(viewer.id))]}
      inCourse={await courseEntriesFor(viewer.id, course)}
      classes={classes}
      labs={await labChoices(course)}
    />
  );
}
