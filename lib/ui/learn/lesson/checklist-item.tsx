'use client';

import type { ReactNode } from 'react';
import { useHydrated } from '../../kit/use-hydrated.ts';
import { useProgress, useProgressStore } from '../../saving/progress-provider.tsx';

/** `lesson` is `course/lesson`. */
export function ChecklistItem({ lesson, id, children }: { lesson: string; id: string; children: ReactNode }) {
  const store = useProgressStore();
  const ticked = useProgress().lessons[lesson]?.ticks?.[id] === true;
  return (
    <label>
      <input
        type="checkbox"
        checked={ticked}
        disabled={!useHydrated()}
        onChange={() => store.changeLesson(lesson, { ticks: { [id]: !ticked } })}
      />
      <span>{children}</span>
    </label>
  );
}
