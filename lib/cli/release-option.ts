import type { Release } from '../broker/release-names.ts';
import { RELEASES } from '../broker/releases.ts';
import { Refusal } from '../words/refusal.ts';

export const RELEASE_LIST = Object.keys(RELEASES).join(', ');

/** Takes a release's name, or the exact version that is modelled. */
export function releaseFrom(text: string): Release {
  const release = Object.values(RELEASES).find(({ name, version }) => text === name || text === version);
  if (!release) throw new Refusal(`--release is one of ${RELEASE_LIST}, not "${text}"`);
  return release.name;
}
