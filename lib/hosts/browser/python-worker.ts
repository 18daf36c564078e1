// The worker inside python-frame.html. It can fetch nothing, so it is handed every file.
import { Interpreter } from '../../sandbox/python/interpreter.ts';
import type { JobRequest } from '../worker/jobs.ts';
import { serveRecording } from '../worker/record.ts';
import type { PythonFiles } from './python-files.ts';
import { startStopwatch } from './stopwatch.ts';

const NOWHERE = 'https://pyodide.invalid/';

export async function loadInterpreter(files: PythonFiles): Promise<Interpreter> {
  // WebAssembly is compiled as it streams only under this type, and nothing else here reads one.
  const file = (name: string) => new Response(files[name], { headers: { 'Content-Type': 'application/wasm' } });
  self.fetch = async (url) => file(String(url).slice(NOWHERE.length));
  const script = (name: string) => import(String(files[name]));
  const json = (name: string) => file(name).json();
  const [{ loadPyodide }, { default: createModule }] = await Promise.all([
    script('pyodide.mjs'),
    script('pyodide.asm.mjs'),
  ]);
  const library = { ...(await json('pika.json')), ...(await json('python-guest.json')) };
  return Interpreter.load({ loadPyodide, createModule, indexUrl: NOWHERE }, library);
}

export function serve(files: PythonFiles, port: MessagePort): void {
  const interpreter = loadInterpreter(files);
  port.onmessage = ({ data }: MessageEvent<JobRequest>) =>
    serveRecording(data, {
      interpreter: () => interpreter,
      importLab: (url) => import(url),
      startStopwatch,
      post: (message) => port.postMessage(message),
    });
}
