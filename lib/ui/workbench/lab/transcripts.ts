import { getPythonRunner } from '../../../hosts/browser/python-runner.ts';
import type { LabJob } from '../../../hosts/worker/jobs.ts';
import type { Transcript } from '../../../sandbox/traffic/transcript.ts';
import { callApi } from '../../kit/api.ts';
import type { LabView } from '../../saving/lab-view.ts';
import type { Submission } from '../../saving/use-lab-work.ts';

async function stored({ course, outline }: LabView, { id, transcript }: Submission): Promise<Transcript> {
  const route = `courses/${course}/labs/${outline.id}/submissions/${id}/transcript`;
  return JSON.parse(transcript ?? (await callApi<{ transcript: string }>(route)).transcript);
}

/** The traffic of a Python run. A submission brings its own, so opening one never runs its source. */
export function transcriptFor(lab: LabView, job: LabJob, reopened: Submission | undefined, signal: AbortSignal) {
  if (reopened?.language === 'python') return stored(lab, reopened);
  return lab.language === 'python' ? getPythonRunner(lab.runnerUrl).record({ kind: 'lab', ...job }, signal) : undefined;
}
