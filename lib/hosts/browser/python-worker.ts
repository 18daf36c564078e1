// The worker inside python-frame.html. It can fetch nothing, so it is handed every file.
import { Interpreter } from '../../sandbox/python/interpreter.ts';
import type { JobRequest } from '../worker/jobs.ts';
import { serveRecording } from '../worker/record.ts';
import type { PythonFiles } from './python-files.ts';
import { startStopwatch } from './stopwatch.ts';

const NOWHERE = 'https://pyodide.invalid/';

async function load(files: PythonFiles): Promise<Interpreter> {
  const file = (name: string) => files[name] ?? new Blob();
  self.fetch = async (url) => new Response(file(String(url).slice(NOWHERE.length)));
  const script = (name: string) => import(URL.createObjectURL(file(name)));
  const json = async (name: string) => JSON.parse(await file(name).text());
  const [{ loadPyodide }, { default: createModule }] = await Promise.all([
    script('pyodide.mjs'),
    script('pyodide.asm.mjs'),
  ]);
  const library = { ...(await json('pika.json')), ...(await json('python-guest.json')) };
  return Interpreter.load({ loadPyodide, createModule, indexUrl: NOWHERE }, library);
}

export function serve(files: PythonFiles, port: MessagePort): void {
  const interpreter = load(files);
  port.onmessage = ({ data }: MessageEvent<JobRequest>) =>
    serveRecording(data, {
      interpreter: () => interpreter,
      importLab: (url) => import(url),
      startStopwatch,
      post: (message) => port.postMessage(message),
    });
}
