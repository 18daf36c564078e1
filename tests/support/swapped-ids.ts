// Mixes the ids of two requests to one route, which are alike but for whose things they name.
import type { Request } from './access.ts';

/** These name public content, or count within the asker's own things. Any other parameter is an id, as is a course in the studio. */
const NAMES = ['course', 'lesson', 'lab', 'question', 'language', 'number', 'path', 'folder', 'submission'];

const ID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$|^[a-z0-9]{32,}$/i;

export const idsIn = (route: string) =>
  [...route.matchAll(/\[+(?:\.\.\.)?(\w+)\]/g)]
    .map(([, name]) => name)
    .filter((name) => !NAMES.includes(name) || (name === 'course' && /^\/?studio\//.test(route)));

const subsetsOf = (names: string[]): string[][] =>
  Array.from({ length: 2 ** names.length - 1 }, (_, index) => names.filter((_, bit) => (index + 1) & (1 << bit)));

/** `ours`, with every choice of the address's ids taken from `theirs`. */
export const withSwappedAddress = (route: string, ours: Request, theirs: Request) =>
  subsetsOf(idsIn(route)).map((names) => ({
    what: names.map((name) => `[${name}]`).join(' and '),
    request: {
      ...ours,
      params: { ...ours.params, ...Object.fromEntries(names.map((name) => [name, theirs.params[name]])) },
    },
  }));

function swapped(ours, theirs, what: string): { what: string; value: unknown }[] {
  if (typeof ours === 'string') return ID.test(ours) && theirs && theirs !== ours ? [{ what, value: theirs }] : [];
  if (typeof ours !== 'object' || ours === null || ours instanceof FormData) return [];
  return Object.keys(ours).flatMap((key) =>
    swapped(ours[key], theirs?.[key], `${what}.${key}`).map((inner) => ({
      what: inner.what,
      value: Object.assign(Array.isArray(ours) ? [...ours] : { ...ours }, { [key]: inner.value }),
    })),
  );
}

/** `ours`, with each id in its body or query taken from `theirs`, one at a time. */
export const withSwappedContent = (ours: Request, theirs: Request) =>
  (['body', 'query'] as const).flatMap((part) =>
    swapped(ours[part], theirs[part], part).map(({ what, value }) => ({ what, request: { ...ours, [part]: value } })),
  );
