import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { safeNext } from '@/lib/classroom/accounts/next-path.ts';

test('signing in can lead back to every page, and to no other site', () => {
  const pages = readdirSync('app', { recursive: true })
    .filter((file) => file.endsWith('/page.tsx') && !file.startsWith('sign-'))
    .map((file) => `/${file.replace('/page.tsx', '').replace(/\[.*?\]+/g, 'an-id')}`);
  expect(pages).toContain('/courses/an-id/~record');
  expect(pages.map(safeNext)).toEqual(pages);
  for (const other of ['//example.org', '/\\example.org', 'https://example.org', '/../api/health', '/api/health']) {
    expect(safeNext(other)).toBe('/');
  }
});
