import { z } from 'zod';
import type { WorkerMessage } from '../worker/jobs.ts';
import type { SpawnWorker } from '../worker/watched-worker.ts';
import { NOT_DOWNLOADED, type PythonFiles } from './python-files.ts';

/** A frame that could not be fetched fires `load` like any other, so only its silence tells. */
const ANSWERS_WITHIN_MS = 10_000;

const progressSchema = z.object({ done: z.int().nonnegative(), total: z.int().nonnegative() });

/** Python may have taken its worker over, so only two counts, or a transcript or a complaint as text, are let through. */
function believed(message: Partial<Record<string, unknown>> | undefined): WorkerMessage {
  if (message?.type === 'started') return { type: 'started' };
  const progress = message?.type === 'progress' && progressSchema.safeParse(message.progress).data;
  if (progress) return { type: 'progress', progress };
  if (message?.type === 'done' && typeof message.result === 'string') return { type: 'done', result: message.result };
  return {
    type: 'failed',
    message: typeof message?.message === 'string' ? message.message.slice(0, 300) : 'Python stopped.',
  };
}

/** Starts a worker inside python-frame.html, and hands it the files. */
export const inFrame =
  (runnerUrl: string, files: () => PythonFiles | undefined): SpawnWorker =>
  (onMessage) => {
    const frame = Object.assign(document.createElement('iframe'), { hidden: true, title: 'Python sandbox' });
    const { port1, port2 } = new MessageChannel();
    let silence: ReturnType<typeof setTimeout> | undefined;
    const handOver = () => {
      frame.contentWindow?.postMessage(files(), '*', [port2]);
      silence = setTimeout(() => onMessage({ type: 'failed', message: NOT_DOWNLOADED }), ANSWERS_WITHIN_MS);
    };
    frame.setAttribute('sandbox', 'allow-scripts');
    frame.src = `${runnerUrl}/python-frame.html`;
    frame.addEventListener('load', handOver, { once: true });
    port1.onmessage = ({ data }) => (data?.type === 'loaded' ? clearTimeout(silence) : onMessage(believed(data)));
    document.body.append(frame);
    return { post: (request) => port1.postMessage(request), terminate: () => frame.remove() };
  };
