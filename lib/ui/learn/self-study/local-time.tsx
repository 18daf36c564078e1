'use client';

import { useHydrated } from '../../kit/use-hydrated.ts';

const FORMS = {
  date: { day: 'numeric', month: 'long', year: 'numeric' },
  moment: { day: 'numeric', month: 'short', year: 'numeric', hour: '2-digit', minute: '2-digit' },
} as const;

/** A reader with no class has no time zone but their browser's. The server, which cannot know that, writes UTC. */
const useTimeZone = () => (useHydrated() ? new Intl.DateTimeFormat().resolvedOptions().timeZone : 'UTC');

export function LocalTime({ at, form = 'date' }: { at: number; form?: keyof typeof FORMS }) {
  const text = new Date(at).toLocaleString('en-GB', { ...FORMS[form], timeZone: useTimeZone() });
  return (
    // Node and browsers punctuate differently.
    <time key={text} dateTime={new Date(at).toISOString()} suppressHydrationWarning>
      {text}
    </time>
  );
}

export const LocalZone = () => useTimeZone().replaceAll('_', ' ');
