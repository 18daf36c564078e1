import { bundleFile, HASHES, PACKAGES } from '../../sandbox/packages.ts';
import { WatchedWorker } from '../worker/watched-worker.ts';
import { downloadPython, fileAsBytes, moduleAsData } from './python-files.ts';
import { inFrame } from './python-frame.ts';
import { startStopwatch } from './stopwatch.ts';

/** JavaScript programs run in the frame too, so that Python's see the same broker as the page does. */
const SANDBOX_FILES = ['quickjs.wasm', 'guest.js', ...[...Object.keys(PACKAGES), HASHES].map(bundleFile)];

/** A frame of its own for a live broker's Python, as isolated as a lab's. */
export async function livePythonWorker(runnerUrl: string, onProgress: (share: number) => void): Promise<WatchedWorker> {
  const [python, worker, ...sandbox] = await Promise.all([
    downloadPython(onProgress),
    moduleAsData(`${runnerUrl}/live-python-worker.js`),
    ...SANDBOX_FILES.map(async (name) => [name, await fileAsBytes(`${runnerUrl}/${name}`)] as const),
  ]);
  const files = { ...python, ...Object.fromEntries(sandbox), 'python-worker.js': worker };
  return new WatchedWorker(
    inFrame(runnerUrl, () => files),
    startStopwatch,
  );
}
