import type { LeftOut } from '../broker/definitions/left-out.ts';
import { type DefinitionsFile, readDefinitions } from '../broker/definitions/read.ts';
import { DEFAULT_RELEASE, RELEASE_NAMES, type Release } from '../broker/release-names.ts';
import { withoutCredentials } from './credentials.ts';

export const MAX_EXPORT_BYTES = 50_000_000;
export const TOO_LARGE = `The file is over ${MAX_EXPORT_BYTES / 1e6} MB. Export one virtual host at a time.`;

const PASSWORD: LeftOut = { what: 'password', why: 'It was inside a name or an argument, and was removed from there.' };

export interface Export extends DefinitionsFile {
  /** The oldest that Warren models and that is not older than the file. */
  release: Release;
}

function rank(version: string): number {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  return major * 1000 + minor;
}

const releaseFor = (version: string = DEFAULT_RELEASE) =>
  RELEASE_NAMES.findLast((release) => rank(release) >= rank(version)) ?? RELEASE_NAMES[0];

/** Nothing that it returns holds a credential. The virtual host with the most queues comes first. */
export function openExport(text: string): Export {
  const { version, hosts, leftOut } = readDefinitions(text);
  const cleanHosts = hosts.map((host) => {
    const removed: LeftOut[] = [];
    const clean = withoutCredentials(host, () => removed.push(PASSWORD));
    return { ...clean, leftOut: [...clean.leftOut, ...removed] };
  });
  return {
    version,
    release: releaseFor(version),
    hosts: cleanHosts.sort((a, b) => b.definitions.queues.length - a.definitions.queues.length),
    leftOut: withoutCredentials(leftOut, () => {}),
  };
}
