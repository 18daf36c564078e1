import 'server-only';
import { join, sep } from 'node:path';
import { processWide } from '../../hosts/node/process-wide.ts';
import { dataDir } from '../../hosts/node/settings.ts';
import { JobThread } from '../../hosts/pool/job-thread.ts';
import type { ContentJobs } from './worker.ts';

/** For reading one file. The longest shipped lesson takes a fraction of a second. */
export const READING_LIMIT = { withinMs: 20_000 };

export const TOO_SLOW = `This file takes over ${READING_LIMIT.withinMs / 1000} seconds to read. Split it, or shorten its longest block.`;

/** Drafts have a thread of their own, so that no reader waits for what an author has pasted. */
export const contentThread = (purpose: 'published' | 'drafts' | 'colours') =>
  processWide(`contentThread.${purpose}`, () => new JobThread<ContentJobs>('content/worker.js'));

/** Where the studio lays drafts out. */
export const draftsDir = () => join(/* turbopackIgnore: true */ dataDir(), 'cache', 'drafts');

export const threadFor = (file: string) => contentThread(file.startsWith(draftsDir() + sep) ? 'drafts' : 'published');
