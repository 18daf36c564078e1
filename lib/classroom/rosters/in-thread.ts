// A large file takes seconds to read, and a server must keep answering meanwhile.
import 'server-only';
import { processWide } from '../../hosts/node/process-wide.ts';
import { JobThread, OVER_LIMIT } from '../../hosts/pool/job-thread.ts';
import { Refusal } from '../../words/refusal.ts';
import type { Outcome, RosterJobs } from './worker.ts';

const LIMIT = { withinMs: 30_000 };

const thread = () => processWide('rosterThread', () => new JobThread<RosterJobs>('content/roster-worker.js'));

function valueIn<Value>(outcome: Outcome<Value> | typeof OVER_LIMIT): Value {
  if (outcome === OVER_LIMIT)
    throw new Refusal(413, 'This file is too large to read. Remove the columns that are not needed.');
  if ('value' in outcome) return outcome.value;
  throw new Refusal(outcome.status, outcome.message);
}

export const planInThread = async (...args: Parameters<RosterJobs['planFile']>) =>
  valueIn(await thread().run('planFile', args, LIMIT));

export const readTableInThread = async (...args: Parameters<RosterJobs['readTable']>) =>
  valueIn(await thread().run('readTable', args, LIMIT));
