// What a page's layout, metadata and body all need, worked out once for each request.

import { headers } from 'next/headers';
import { notFound, redirect } from 'next/navigation';
import { cache } from 'react';
import { originFor } from '@/lib/classroom/accounts/address.ts';
import { safeNext } from '@/lib/classroom/accounts/next-path.ts';
import { viewerOf } from '@/lib/classroom/accounts/session.ts';
import { type Ability, findStaff, seatOf, staffOf } from '@/lib/classroom/classes/access.ts';
import {
  findReadableCourse,
  listedCourses,
  readableCourse,
  readableCourses,
  teachableCourses,
} from '@/lib/classroom/courses/access.ts';
import { closedLessons } from '@/lib/classroom/courses/lesson-rules.ts';
import type { Viewer } from '@/lib/classroom/records.ts';
import { labSite } from '@/lib/ui/workbench/lab/lab-site.ts';
import { refusesRequest } from '@/lib/words/refusal.ts';

export const currentViewer = cache(async () => {
  return viewerOf(new Headers(await headers()));
});

/** The viewer. A guest signs in first and comes back to `path`; to one who fails `may`, there is no such page. */
export async function signedInAt(path: string, may: (viewer: Viewer) => boolean = () => true): Promise<Viewer> {
  const viewer = (await currentViewer()) ?? redirect(`/sign-in?next=${encodeURIComponent(path)}`);
  return may(viewer) ? viewer : notFound();
}

/** What a route would refuse, a page does not have. */
export async function orNotFound<Value>(work: Promise<Value>): Promise<Value> {
  try {
    return await work;
  } catch (error) {
    if (refusesRequest(error, 403, 404)) notFound();
    throw error;
  }
}

export interface ClassProps<Params = object> {
  params: Promise<{ class: string } & Params>;
}

const staffAccess = cache(async (classId: string, ability: Ability) => {
  const viewer = await signedInAt(`/teach/${classId}`);
  // That page says why, and what to do.
  if (viewer.lmsRole === 'lapsed' && !(await findStaff(viewer, classId))) redirect('/classes');
  return orNotFound(staffOf(viewer, classId, ability));
});

/** For every page under /teach/[class]. The layout's check is not enough, as a page can be fetched without it. */
export const staffPage = async ({ params }: ClassProps, ability: Ability = 'view') =>
  staffAccess((await params).class, ability);

const seatAccess = cache(async (classId: string) =>
  orNotFound(seatOf(await signedInAt(`/classes/${classId}`), classId)),
);

/** For every page under /classes/[class]. */
export const studentPage = async ({ params }: ClassProps) => seatAccess((await params).class);

export const currentCourses = cache(async () => readableCourses(await currentViewer()));

export const currentListedCourses = cache(async () => listedCourses(await currentViewer()));

export const courseChoices = async () =>
  (await teachableCourses(await currentViewer())).map(({ id, title }) => ({ id, title }));

export const currentClosedLessons = cache(async () => closedLessons(await currentViewer()));

/** The origin for links that this page shows. */
export const currentOrigin = async () => originFor(await headers());

export const courseOrNotFound = cache(async (id: string) => orNotFound(readableCourse(await currentViewer(), id)));

/** With its published lessons, unless the viewer may not read it. A class's work goes on without it. */
export const courseIfReadable = cache(async (id: string) => findReadableCourse(await currentViewer(), id));

export const lessonHref = async (courseId: string, lessonId?: string | null) =>
  (await courseIfReadable(courseId))?.lessons.find(({ id }) => id === lessonId)?.href;

export const currentLabSite = async (courseId: string) => labSite(await courseIfReadable(courseId));

export interface WithNext {
  searchParams: Promise<{ next?: string | string[] }>;
}

export const nextPath = async ({ searchParams }: WithNext) => safeNext((await searchParams).next);
