import { useEffect, useState } from 'react';
import type { Preview } from '../../../classroom/enrolment/import-roster.ts';
import type { Reading } from '../../../classroom/rosters/read-roster.ts';
import { callApi } from '../../kit/api.ts';
import { uploadForm } from '../../kit/use-api.ts';

export interface Source {
  file: Blob;
  reading: Reading;
}

/** So that typing in the paste box sends one request, and not one for each key. */
const PAUSE_MS = 250;

/** While `isStale`, the preview is of an earlier reading of the same file. */
export function usePreview(classId: string, source: Source | undefined) {
  const [last, setLast] = useState<{ source: Source; preview?: Preview; error?: string }>();
  useEffect(() => {
    if (!source) return;
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const body = uploadForm(source.file, source.reading);
      const outcome = await callApi<Preview>(`classes/${classId}/roster/preview`, { method: 'POST', body }).then(
        (preview) => ({ preview }),
        (error: Error) => ({ error: error.message }),
      );
      if (!isCurrent) return;
      setLast((before) => ({
        source,
        preview: before?.source.file === source.file ? before.preview : undefined,
        ...outcome,
      }));
    }, PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [classId, source]);
  const isStale = source !== undefined && last?.source !== source;
  const shown = last?.source.file === source?.file ? last : undefined;
  const replace = (preview: Preview) => setLast(source && { source, preview });
  return { replace, preview: shown?.preview, error: isStale ? undefined : shown?.error, isStale };
}
