// Takes the place of python-worker.ts inside python-frame.html, for a live broker.
import './symbol-dispose.ts';
import { RecordingSession } from '../../grader/live/recording-session.ts';
import { PythonRuntime } from '../../sandbox/python/python-runtime.ts';
import { loadHandedOver } from '../worker/handed-over.ts';
import type { Job, JobRequest, WorkerMessage } from '../worker/jobs.ts';
import { runtimeFrom } from './load-runtime.ts';
import type { PythonFiles } from './python-files.ts';
import { startStopwatch } from './stopwatch.ts';

export function serve(files: PythonFiles, port: MessagePort): void {
  const post = (message: WorkerMessage) => port.postMessage(message);
  let session: RecordingSession | undefined;

  async function perform(job: Job): Promise<string> {
    if (job.kind === 'open-live') {
      const javascript = await runtimeFrom(async (name) => new Response(files[name]));
      const python = new PythonRuntime(await loadHandedOver(files));
      session = new RecordingSession({ ...job.setting, javascript, startStopwatch }, python);
      return '';
    }
    if (job.kind !== 'record-live' || !session) throw new Error('This worker only records a live broker.');
    post({ type: 'started' });
    return session.perform(job.command);
  }

  port.onmessage = ({ data }: MessageEvent<JobRequest>) =>
    perform(data.job).then(
      (result) => post({ type: 'done', result }),
      (error) => post({ type: 'failed', message: error instanceof Error ? error.message : String(error) }),
    );
}
