import { deflateSync, strFromU8, strToU8 } from 'fflate';
import type { Release } from '../../broker/events.ts';
import { DEFAULT_RELEASE } from '../../broker/release-names.ts';
import type { BrokerSetting } from '../../broker/setting.ts';
import type { SourceFiles } from '../../sandbox/source.ts';

export const PLAYGROUND_PATH = '/playground';
export const LINK_FORMAT = 2;

/** Deflated JSON in base64url. It goes in the fragment, so it never reaches a server. */
export function packedFragment(content: object): string {
  const packed = strFromU8(deflateSync(strToU8(JSON.stringify(content))), true);
  return `v${LINK_FORMAT}=${btoa(packed).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** Opens these files on an empty broker. */
export function playgroundUrl(
  files: SourceFiles,
  { nodes = 1, release = DEFAULT_RELEASE, broker }: { nodes?: number; release?: Release; broker?: BrokerSetting } = {},
): string {
  return `${PLAYGROUND_PATH}#${packedFragment({ files, nodes, release, ...broker })}`;
}
