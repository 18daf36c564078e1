// The address that goes into links, and whether anyone on another machine can open it.
import { database } from '../../db/database.ts';
import { isLoopback } from '../../hosts/node/addresses.ts';
import { processWide } from '../../hosts/node/process-wide.ts';
import { publicOrigin } from '../../hosts/node/settings.ts';
import { readSetting, writeSetting } from './site-settings.ts';

/** `loopback`: the site listens on this machine only. `local-links`: it does not, but its links name this machine. */
export type Reach = 'anyone' | 'loopback' | 'local-links';

const listening = () => processWide('listening', () => ({ host: '' }));

/** The address is kept for `warren reset-link`, which runs in a process of its own. */
export async function noteListening(host: string, address: string): Promise<void> {
  listening().host = host;
  await writeSetting(await database(), 'address', address);
}

export const lastAddress = async () => publicOrigin() ?? (await readSetting('address')) ?? 'http://localhost:3000';

/** Links are only ever shown to whoever asked for them, so the address by which they came is safe to use. */
export function originFor(headers: Pick<Headers, 'get'>): string {
  const scheme = headers.get('X-Forwarded-Proto') === 'https' ? 'https' : 'http';
  const asked = `${scheme}://${headers.get('Host')}`;
  return publicOrigin() ?? (URL.canParse(asked) ? new URL(asked).origin : 'http://localhost');
}

export function reachOf(origin: string): Reach {
  if (!isLoopback(new URL(origin).hostname)) return 'anyone';
  return isLoopback(listening().host) ? 'loopback' : 'local-links';
}
