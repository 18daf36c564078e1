// LTI's Assignment and Grade Services: the columns of an LMS's gradebook, and the grades in them.
import { z } from 'zod';
import { optionalText } from '../../accounts/claims.ts';
import { SCOPES, type Scope } from '../names.ts';
import type { Platform } from '../platforms/fields.ts';
import { identifier, link } from './formats.ts';
import { parseAnswer } from './request.ts';
import { callService, extended, readList } from './service.ts';

const typeOf = (name: string) => `application/vnd.ims.lis.${name}+json`;
const LINE_ITEM = typeOf('v2.lineitem');

export const isAllowed = ({ scopes }: { scopes: string }, scope: Scope) => scopes.split(' ').includes(SCOPES[scope]);

/** Loose, since a change must send back all that the LMS keeps on it. */
const lineItemSchema = z.looseObject({ id: link, label: z.string().catch(''), scoreMaximum: z.coerce.number() });

export type LineItem = z.infer<typeof lineItemSchema>;

export const resourceIdOf = (item: LineItem) => optionalText.parse(item.resourceId);

export function readLineItems(platform: Platform, url: string, scope: Scope): Promise<LineItem[]> {
  return readList(platform, { scope, url, type: typeOf('v2.lineitemcontainer') }, z.array(lineItemSchema));
}

export async function createLineItem(platform: Platform, url: string, body: object): Promise<LineItem> {
  const { text } = await callService(platform, { scope: 'columns', url, type: LINE_ITEM, method: 'POST', body });
  return parseAnswer(lineItemSchema, text);
}

export async function replaceLineItem(platform: Platform, body: LineItem): Promise<void> {
  await callService(platform, { scope: 'columns', url: body.id, type: LINE_ITEM, method: 'PUT', body });
}

const resultSchema = z
  .object({
    userId: identifier,
    resultScore: z.coerce.number().nullish(),
    resultMaximum: z.coerce.number().nullish(),
    comment: z.string().nullish(),
  })
  .transform(({ userId: subject, resultScore: points, resultMaximum, comment }) => {
    const maxPoints = resultMaximum || 1;
    return { subject, comment, grade: typeof points === 'number' ? { points, maxPoints } : null };
  });

export type Result = z.infer<typeof resultSchema>;

export function readResults(platform: Platform, column: string, query?: { user_id: string }): Promise<Result[]> {
  const call = {
    scope: 'results',
    url: extended(column, 'results', query),
    type: typeOf('v2.resultcontainer'),
  } as const;
  return readList(platform, call, z.array(resultSchema));
}

export async function readResult(platform: Platform, column: string, subject: string): Promise<Result | undefined> {
  return (await readResults(platform, column, { user_id: subject })).find((result) => result.subject === subject);
}

export interface Score {
  /** Null clears the grade. */
  points: number | null;
  maxPoints: number;
  submittedAt?: Date | null;
  isMissing?: boolean;
  comment?: string | null;
}

function bodyOf({ product }: Platform, { points, maxPoints, submittedAt, isMissing, comment }: Score) {
  const at = submittedAt?.toISOString();
  return {
    // A grade is final or absent. Moodle erases one that is pending, and Canvas keeps it.
    gradingProgress: points === null ? 'NotReady' : 'FullyGraded',
    activityProgress: points === null || isMissing ? 'Initialized' : 'Completed',
    scoreGiven: points ?? undefined,
    scoreMaximum: maxPoints,
    comment: comment || undefined,
    submission: at && { submittedAt: at },
    // Otherwise each score uses up an attempt in Canvas.
    ...(product === 'canvas' && {
      'https://canvas.instructure.com/lti/submission': { new_submission: false, submitted_at: at },
    }),
  };
}

/** The LMS refuses a score that is stamped earlier than the grade which it has. */
export async function postScore(platform: Platform, column: string, subject: string, stamp: Date, score: Score) {
  const body = { userId: subject, timestamp: stamp.toISOString(), ...bodyOf(platform, score) };
  const url = extended(column, 'scores');
  await callService(platform, { scope: 'scores', url, type: typeOf('v1.score'), method: 'POST', body });
}
