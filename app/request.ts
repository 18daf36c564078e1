// What a page's layout, metadata and body all need, worked out once for each request.
import { headers } from 'next/headers';
import { notFound, redirect } from 'next/navigation';
import { cache } from 'react';
import { originFor } from '@/lib/classroom/accounts/address.ts';
import { viewerOf } from '@/lib/classroom/accounts/session.ts';
import { type Ability, seatOf, staffOf } from '@/lib/classroom/classes/access.ts';
import { closedLessons } from '@/lib/classroom/classes/lesson-rules.ts';
import type { Viewer } from '@/lib/classroom/records.ts';
import { Refusal } from '@/lib/classroom/refusal.ts';
import { listCourses } from '@/lib/content/catalog.ts';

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
    if (error instanceof Refusal && (error.status === 403 || error.status === 404)) notFound();
    throw error;
  }
}

export interface ClassProps<Params = object> {
  params: Promise<{ class: string } & Params>;
}

const staffAccess = cache(async (classId: string, ability: Ability) =>
  orNotFound(staffOf(await signedInAt(`/teach/${classId}`), classId, ability)),
);

/** For every page under /teach/[class]. The layout's check is not enough, as a page can be fetched without it. */
export const staffPage = async ({ params }: ClassProps, ability: Ability = 'view') =>
  staffAccess((await params).class, ability);

const seatAccess = cache(async (classId: string) =>
  orNotFound(seatOf(await signedInAt(`/classes/${classId}`), classId)),
);

/** For every page under /classes/[class]. */
export const studentPage = async ({ params }: ClassProps) => seatAccess((await params).class);

export const currentCourses = cache(listCourses);

export const courseChoices = () => currentCourses().map(({ id, title }) => ({ id, title }));

export const currentClosedLessons = cache(async () => closedLessons(await currentViewer()));

/** The origin for links that this page shows. */
export const currentOrigin = async () => originFor(await headers());

export const courseOrNotFound = (id: string) => currentCourses().find((course) => course.id === id) ?? notFound();

export interface WithNext {
  searchParams: Promise<{ next?: string | string[] }>;
}

/** Where to go after signing in: `?next=`, if that is a plain path on this site. */
export async function nextPath({ searchParams }: WithNext): Promise<string> {
  const { next } = await searchParams;
  return typeof next === 'string' && /^(\/[\w-]+)+(#[\w-]*)?$/.test(next) && !next.startsWith('/sign-') ? next : '/';
}
