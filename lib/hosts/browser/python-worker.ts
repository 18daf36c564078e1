// The worker inside python-frame.html. It can fetch nothing, so it is handed every file.
import { loadHandedOver } from '../worker/handed-over.ts';
import type { JobRequest } from '../worker/jobs.ts';
import { serveRecording } from '../worker/record.ts';
import type { PythonFiles } from './python-files.ts';
import { startStopwatch } from './stopwatch.ts';

export function serve(files: PythonFiles, port: MessagePort): void {
  const interpreter = loadHandedOver(files);
  port.onmessage = ({ data }: MessageEvent<JobRequest>) =>
    serveRecording(data, {
      interpreter: () => interpreter,
      importLab: (url) => import(url),
      startStopwatch,
      post: (message) => port.postMessage(message),
    });
}
