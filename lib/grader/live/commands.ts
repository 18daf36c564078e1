import type { Release } from '../../broker/events.ts';
import type { SourceFiles } from '../../sandbox/source.ts';
import type { Step } from '../story/steps.ts';

export interface LiveSetting {
  nodes: number;
  release: Release;
  seed: number;
}

/** One step of a story that is made up as it goes, or just the passing of time. */
export type LiveCommand = { kind: 'tick'; durationMs: number } | { kind: 'step'; step: Step; files: SourceFiles };
