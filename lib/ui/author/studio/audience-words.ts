import type { Audience, Status } from '../../../content/audience.ts';

export const AUDIENCE_NAMES: Record<Audience, string> = {
  authors: 'Its authors alone',
  classes: 'Its classes',
  staff: 'Its classes and all staff',
  'signed-in': 'Anyone signed in',
  everyone: 'Everyone',
};

export const AUDIENCE_HINTS: Record<Audience, string> = {
  authors: 'Students cannot read it, even in a class that uses it.',
  classes:
    'The students and staff of classes that use it. Only its authors, and instructors who already teach it, can make such a class.',
  staff: 'Any instructor on this site can also make a class with it, and see its tests.',
  'signed-in': 'While sign-up is open, anyone can make an account. Any instructor can see its tests.',
  everyone: 'Guests too. It is on the home page and in search. Any instructor can see its tests.',
};

export const STATUS_NAMES: Record<Status, string> = {
  published: 'Published',
  unpublished: 'Unpublished',
  archived: 'Archived',
};
