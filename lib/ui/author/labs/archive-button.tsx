'use client';

import { Archive } from 'lucide-react';
import { ApiButton } from '../../kit/api-form.tsx';
import { NOTHING_LOST } from '../studio/status-buttons.tsx';
import { type LabAddress, labRoute } from './address.ts';

export function ArchiveButton({ lab, title, isArchived }: { lab: LabAddress; title: string; isArchived: boolean }) {
  const request = { method: 'PATCH', path: labRoute(lab), body: { isArchived: !isArchived }, size: 'small' } as const;
  if (isArchived) {
    return (
      <ApiButton {...request} aria-label={`Restore ${title}`}>
        Restore
      </ApiButton>
    );
  }
  const text = `Nobody will be able to open it in a lesson, or assign it, until you restore it. ${NOTHING_LOST}`;
  return (
    <ApiButton
      {...request}
      variant="ghost"
      iconOnly
      aria-label={`Archive ${title}`}
      confirm={{ title: `Archive “${title}”?`, text, action: 'Archive', isDangerous: false }}
    >
      <Archive size={16} />
    </ApiButton>
  );
}
