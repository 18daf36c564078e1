import { Refusal } from '../../words/refusal.ts';
import { findPika } from '../node/pika.ts';
import type { Job } from '../worker/jobs.ts';

/** A job as a grader's thread takes it. Rejects if it is in Python, and Python is off. */
export async function withPika<Given extends Job>(job: Given): Promise<Given> {
  if (!('language' in job) || job.language !== 'python') return job;
  const pika = await findPika();
  if ('off' in pika) throw new Refusal(pika.off);
  return { ...job, pika: pika.json };
}
