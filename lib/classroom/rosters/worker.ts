import { serveJobs } from '../../hosts/pool/job-thread.ts';
import { type Refusal, refusesRequest } from '../../words/refusal.ts';
import { planFile } from './plan-file.ts';
import { readTable } from './read-table.ts';

/** An error loses its class on the way out of a thread. */
export type Outcome<Value> = { value: Value } | Pick<Required<Refusal>, 'status' | 'message'>;

const orRefusal =
  <Args extends unknown[], Value>(job: (...args: Args) => Value) =>
  (...args: Args): Outcome<Value> => {
    try {
      return { value: job(...args) };
    } catch (error) {
      if (refusesRequest(error)) return { status: error.status, message: error.message };
      throw error;
    }
  };

const jobs = { planFile: orRefusal(planFile), readTable: orRefusal(readTable) };

export type RosterJobs = typeof jobs;

serveJobs(jobs);
