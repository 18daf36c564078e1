// The way into the demo, and what to try there.

import { z } from 'zod';
import { database } from '../../db/database.ts';
import { found } from '../../words/refusal.ts';
import { openSession } from '../accounts/accounts.ts';
import { isDemo } from '../accounts/demo-mode.ts';
import { assignmentPath, attemptPath } from '../gradebook/paths.ts';
import { progressPath } from '../progress/paths.ts';
import { parseStored } from '../stored.ts';
import { type DemoRole, loginOf } from './cast.ts';

const demoSchema = z.object({
  /** Of all three accounts. It never leaves the server. */
  password: z.string(),
  classId: z.string(),
  quiz: z.string(),
  live: z.string(),
  lab: z.string(),
  attempt: z.string(),
});

type Demo = z.infer<typeof demoSchema>;

const KEY = 'demo';

export async function storeDemo(demo: Demo): Promise<void> {
  await (await database()).setting.create({ data: { key: KEY, value: JSON.stringify(demo) } });
}

/** Needs both demo mode and a database that it seeded, so a stray setting opens no real site. */
async function loadDemo(): Promise<Demo> {
  const row = isDemo() ? await (await database()).setting.findUnique({ where: { key: KEY } }) : null;
  return parseStored(demoSchema, found(row, 'page').value);
}

/** Resolves to the headers that set the session's cookie. */
export async function enterDemo(role: DemoRole): Promise<Headers> {
  return openSession(loginOf(role), (await loadDemo()).password);
}

export type Tour = Record<DemoRole, { home: string; stops: { text: string; href: string }[] }>;

export async function demoTour(): Promise<Tour> {
  const { classId, quiz, live, lab, attempt } = await loadDemo();
  const page = (id: string, name: Parameters<typeof assignmentPath>[1]) => assignmentPath({ id, classId }, name);
  return {
    instructor: {
      home: `/teach/${classId}/gradebook`,
      stops: [
        { text: 'Find Quiz 1’s wrong key, and regrade', href: page(quiz, 'analysis') },
        { text: 'See who is stuck, and on which goal', href: progressPath(classId) },
        { text: 'Export the grades', href: `/teach/${classId}/export` },
      ],
    },
    assistant: {
      home: `/teach/${classId}`,
      stops: [
        { text: 'Watch Quiz 2, and add minutes', href: page(live, 'live') },
        { text: 'Mark the last open answers', href: page(quiz, 'marking') },
        { text: 'Replay a lab that went wrong', href: attemptPath(classId, attempt) },
      ],
    },
    student: {
      home: `/classes/${classId}`,
      stops: [
        { text: 'Take Quiz 2, and reload half-way', href: `/assignments/${live}` },
        { text: 'Read your feedback on Quiz 1', href: `/assignments/${quiz}` },
        { text: 'Look back at your lab', href: `/assignments/${lab}` },
      ],
    },
  };
}
