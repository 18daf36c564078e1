// What a page's layout, metadata and body all need, worked out once for each request.
import { headers } from 'next/headers';
import { notFound } from 'next/navigation';
import { cache } from 'react';
import { viewerOf } from '@/lib/classroom/accounts/accounts.ts';
import { listCourses } from '@/lib/content/catalog.ts';

export const currentViewer = cache(async () => {
  return viewerOf(new Headers(await headers()));
});

export const currentCourses = cache(listCourses);

export const courseOrNotFound = (id: string) => currentCourses().find((course) => course.id === id) ?? notFound();

export interface WithNext {
  searchParams: Promise<{ next?: string | string[] }>;
}

/** Where to go after signing in: `?next=`, if that is a plain path on this site. */
export async function nextPath({ searchParams }: WithNext): Promise<string> {
  const { next } = await searchParams;
  return typeof next === 'string' && /^(\/[\w-]+)+(#[\w-]*)?$/.test(next) && !next.startsWith('/sign-') ? next : '/';
}
