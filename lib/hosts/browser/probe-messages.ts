import type { Definitions } from '../../broker/definitions/entries.ts';
import type { Release } from '../../broker/release-names.ts';
import type { Outline } from '../../topology/outline.ts';
import type { Case, Finding, ProbeReplay } from '../../topology/probe/probe.ts';

/** A worker probes once, and then replays any of its cases. */
export type ProbeRequest = { type: 'probe'; definitions: Definitions; release: Release } | { type: 'replay'; of: Case };

export type ProbeMessage =
  | { type: 'outline'; outline: Outline }
  | { type: 'progress'; done: number }
  | { type: 'findings'; findings: Finding[] }
  | { type: 'replay'; replay: ProbeReplay }
  | { type: 'failed'; message: string };
