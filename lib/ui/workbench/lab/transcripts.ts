import type { Transcript } from '../../../sandbox/traffic/transcript.ts';
import { callApi } from '../../kit/api.ts';
import type { LabView } from '../../saving/lab-view.ts';
import type { Submission } from '../../saving/use-lab-work.ts';

/** Warren 0.1 graded a Python submission from the traffic of its run, so that is the run to show. */
export async function storedTranscript({ course, outline }: LabView, { id, hasTranscript }: Submission) {
  if (!hasTranscript) return undefined;
  const route = `courses/${course}/labs/${outline.id}/submissions/${id}/transcript`;
  return JSON.parse((await callApi<{ transcript: string }>(route)).transcript) as Transcript;
}
