'use client';

import { useRouter } from 'next/navigation';
import type { ComponentProps, KeyboardEvent, MouseEvent } from 'react';

const STEPS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function move(event: KeyboardEvent<HTMLTableSectionElement>) {
  const step = STEPS[event.key];
  const cell = (event.target as HTMLElement).closest<HTMLTableCellElement>('td, th');
  if (!step || !cell || event.altKey || event.metaKey) return;
  const row = event.currentTarget.rows[(cell.parentElement as HTMLTableRowElement).sectionRowIndex + step[0]];
  const link = row?.cells[cell.cellIndex + step[1]]?.querySelector('a');
  if (!link) return;
  event.preventDefault();
  link.focus();
}

/** A table's body, whose many plain links share one click handler and are reached by the arrow keys. */
export function ArrowKeyBody(props: ComponentProps<'tbody'>) {
  const router = useRouter();
  function follow(event: MouseEvent) {
    const href = (event.target as HTMLElement).closest('a')?.getAttribute('href');
    if (!href || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    router.push(href);
  }
  return <tbody onKeyDown={move} onClick={follow} {...props} />;
}
