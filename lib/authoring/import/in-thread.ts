import 'server-only';
import { processWide } from '../../hosts/node/process-wide.ts';
import { JobThread, OVER_LIMIT } from '../../hosts/pool/job-thread.ts';
import { Refusal } from '../../words/refusal.ts';
import type { Imported, ImportOptions } from './import-quiz.ts';
import type { ImportJobs } from './worker.ts';

const LIMIT = { withinMs: 15_000 };

/** `importQuiz`, for a server, which must keep answering meanwhile. */
export async function importInThread(bytes: Uint8Array, options: ImportOptions): Promise<Imported> {
  const thread = processWide('importThread', () => new JobThread<ImportJobs>('content/import-worker.js'));
  const result = await thread.run('importQuiz', [bytes, options], LIMIT);
  if (result === OVER_LIMIT) throw new Refusal('This file takes too long to read. Export fewer questions at a time.');
  if ('refusal' in result) throw new Refusal(result.refusal);
  return result;
}
