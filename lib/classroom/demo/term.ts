// Three weeks of a term: two labs and a quiz that are over, a quiz that is running, and a lesson to come.
import type { z } from 'zod';
import { questionSchema } from '../../quiz/schema.ts';
import { settingsSchema } from '../assignments/settings.ts';
import { later, MINUTE_MS } from '../assignments/terms.ts';
import { addQuestions } from '../bank/questions.ts';
import { createQuiz } from '../bank/quizzes.ts';
import type { StaffAccess } from '../classes/access.ts';
import { createAssignment } from '../teaching/assignments.ts';
import { sourceSchema } from '../teaching/source.ts';
import { type Learner, pick, VISITOR } from './cast.ts';
import { FIRST_QUIZ, type SampleQuestion, SECOND_QUIZ } from './questions.ts';
import { knows, quizAnswers, type SampleLab, sit } from './sample-attempts.ts';

const HOUR_MS = 60 * MINUTE_MS;

/** On the hour. */
const daysFromNow = (days: number) => new Date((Math.floor(Date.now() / HOUR_MS) + days * 24) * HOUR_MS);
const day = (days: number) => daysFromNow(days).toISOString();

const assign = (staff: StaffAccess, source: z.input<typeof sourceSchema>, settings: z.input<typeof settingsSchema>) =>
  createAssignment(staff, sourceSchema.parse(source), settingsSchema.parse(settings));

async function assignQuiz(staff: StaffAccess, samples: SampleQuestion[], settings: z.input<typeof settingsSchema>) {
  const questions = samples.map(({ question }) => questionSchema.parse(question));
  await addQuestions(staff.viewer.id, questions);
  const plan = { items: questions.map(({ id }) => ({ id, question: id })) };
  const { id } = await createQuiz(staff.viewer.id, { course: staff.class.course, title: settings.title, plan });
  return assign(staff, { kind: 'quiz', from: 'bank', id }, settings);
}

/** Most hand it in on time, a few late, and some who miss a goal try again. */
export async function pastLab(staff: StaffAccess, learners: Learner[], lab: SampleLab, title: string, dueDay: number) {
  const assignment = await assign(
    staff,
    { kind: 'lab', id: lab.id },
    {
      title: `${title}: ${lab.title}`.slice(0, 120),
      ...{ opensAt: day(dueDay - 7), dueAt: day(dueDay), closesAt: day(dueDay + 2) },
      rules: { attempts: 3, latePenalty: { percent: 10, per: 'day' } },
    },
  );
  for (const learner of learners) {
    const { luck } = learner;
    const from = later(daysFromNow(dueDay), (luck(`${title} when`) * 130 - 112) * HOUR_MS);
    for (const number of [1, 2]) {
      const isRight = knows(learner, `${title} ${number}`, number === 1 ? 0.55 : 0.35);
      const answer = () => pick(isRight ? lab.right : lab.wrong, luck(`${title} which ${number}`));
      await sit(assignment, learner, {
        number,
        from: later(from, number * HOUR_MS),
        minutes: 20 + luck(title) * 30,
        answer,
      });
      if (isRight || luck(`${title} again`) < 0.55) break;
    }
  }
  return assignment;
}

export async function pastQuiz(staff: StaffAccess, learners: Learner[]) {
  const assignment = await assignQuiz(staff, FIRST_QUIZ, {
    ...{ title: 'Quiz 1: What survives', weight: 2, opensAt: day(-10), closesAt: day(-9) },
    rules: { timeLimitMinutes: 20 },
  });
  for (const learner of learners) {
    const from = later(daysFromNow(-10), learner.luck('quiz when') * 8 * HOUR_MS);
    const minutes = 8 + learner.luck('quiz pace') * 11;
    await sit(assignment, learner, { from, minutes, answer: quizAnswers(FIRST_QUIZ, learner) });
  }
  return assignment;
}

/** The visitor has yet to start it. */
export async function runningQuiz(staff: StaffAccess, learners: Learner[]) {
  const assignment = await assignQuiz(staff, SECOND_QUIZ, {
    ...{ title: 'Quiz 2: Limits and time', weight: 2, opensAt: day(-1), closesAt: day(1) },
    rules: { timeLimitMinutes: 90 },
  });
  for (const learner of learners) {
    const progress = Math.min(1, learner.luck('progress') * 1.5);
    if (learner.seat.name === VISITOR || progress < 0.2) continue;
    const minutes = 2 + progress * 14;
    const from = later(new Date(), -(minutes + learner.luck('pause') * 2) * MINUTE_MS);
    await sit(assignment, learner, { from, minutes, progress, answer: quizAnswers(SECOND_QUIZ, learner) });
  }
  return assignment;
}

export const comingLesson = (staff: StaffAccess, id: string) =>
  assign(staff, { kind: 'lesson', id }, { title: 'Lesson: Queue types', dueAt: day(6), rules: { attempts: 2 } });
