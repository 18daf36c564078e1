import { useEffect, useRef } from 'react';

type Place = [file: 'lesson' | 'quiz', text: string, line: number];

const countIn = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

/** The section or question in the preview that a line of the source belongs to. */
function partAt(preview: HTMLElement, file: 'lesson' | 'quiz', text: string, line: number): Element | undefined {
  const above = text.split('\n').slice(0, line).join('\n');
  if (file === 'quiz') {
    const indent = /^questions:.*\n(?:\s*(?:#.*)?\n)*( *)- /m.exec(text)?.[1] ?? '';
    const listed = above.slice(Math.max(0, above.search(/^questions:/m)));
    return preview.querySelectorAll('[data-question]')[
      Math.max(0, countIn(listed, new RegExp(`^${indent}- `, 'gm')) - 1)
    ];
  }
  const prose = above.replace(/^(`{3,})[\s\S]*?(^\1|(?![\s\S]))/gm, '');
  return preview.querySelectorAll('h1, [data-prose] > :is(h2, h3)')[countIn(prose, /^#{2,3} /gm)];
}

/** Brings into view the part of the preview that the cursor has moved to. Within one part, it leaves the scroll alone. */
export function useFollowCursor(drawn: boolean) {
  const previewRef = useRef<HTMLElement>(null);
  const last = useRef<Element>(undefined);

  const wanted = useRef<Place>(undefined);

  // What was just added has no part in the preview until that has been drawn again.
  useEffect(() => {
    if (drawn && wanted.current) follow(...wanted.current);
  });

  function follow(...place: Place) {
    const preview = previewRef.current;
    const part = preview && partAt(preview, ...place);
    wanted.current = part ? undefined : place;
    if (!part || part === last.current) return;
    last.current = part;
    preview.scrollBy({ top: part.getBoundingClientRect().top - preview.getBoundingClientRect().top - 48 });
  }

  return { previewRef, follow };
}
