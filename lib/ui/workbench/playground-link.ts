import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import type { Release } from '../../broker/events.ts';
import type { SourceFiles } from '../../sandbox/source.ts';

/** All that a playground link carries. It is in the fragment, so it never reaches a server. */
export interface Shared {
  files: SourceFiles;
  nodes: 1 | 3;
  release: Release;
}

export const RELEASES = ['4.2', '3.13', '3.10'] as const satisfies Release[];

const FORMAT = 'v1=';
/** Well above what the limit on source allows, and small enough that a hostile link cannot fill the memory. */
const MAX_UNPACKED_BYTES = 1_000_000;
const MAX_LINK_CHARACTERS = 400_000;

export function playgroundUrl(
  files: SourceFiles,
  { nodes = 1, release = '4.2' }: { nodes?: number; release?: Release } = {},
): string {
  const packed = strFromU8(deflateSync(strToU8(JSON.stringify({ files, nodes, release }))), true);
  return `/playground#${FORMAT}${btoa(packed).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** What a link's fragment holds, not yet checked. Throws if it is damaged. */
export function unpackFragment(fragment: string): unknown {
  if (!fragment.startsWith(FORMAT) || fragment.length > MAX_LINK_CHARACTERS) throw new Error('Not a playground link');
  const packed = strToU8(atob(fragment.slice(FORMAT.length).replaceAll('-', '+').replaceAll('_', '/')), true);
  return JSON.parse(strFromU8(inflateSync(packed, { out: new Uint8Array(MAX_UNPACKED_BYTES) })));
}
