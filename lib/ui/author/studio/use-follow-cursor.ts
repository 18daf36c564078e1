import { useEffect, useRef } from 'react';
import { figureAt, questionAt, sectionAt } from '../../../authoring/studio/source-text.ts';

export type FileKind = 'lesson' | 'quiz' | 'figures';
type Place = [file: FileKind, text: string, line: number];

const PARTS = { lesson: 'h1, [data-prose] > :is(h2, h3)', quiz: '[data-question]' };

/** The section, question or figure in the preview that a line of the source belongs to. */
function partAt(preview: HTMLElement, ...[file, text, line]: Place): Element | undefined {
  if (file === 'figures') return preview.querySelector(`#figure-${figureAt(text, line)}`) ?? undefined;
  return preview.querySelectorAll(PARTS[file])[file === 'quiz' ? questionAt(text, line) : sectionAt(text, line)];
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
