// An allowance that all guests share, divided so that strangers cannot use up the part of other networks.
import { createHmac } from 'node:crypto';
import { isIPv6 } from 'node:net';
import { database } from '../../db/database.ts';
import { Refusal } from '../../words/refusal.ts';
import { auth } from './auth.ts';
import { type Allowance, addGuess, forgetOldGuesses } from './guesses.ts';

/** One subscriber can have every address that shares the first 48 bits. */
const IPV6_GROUPS = 3;

/** The last address is the one that the nearest proxy saw. Those before it are only the sender's word. */
function networkOf(request: Headers): string {
  const last = request.get('X-Forwarded-For')?.split(',').at(-1)?.trim() ?? '';
  // Some proxies add the port.
  const address = (/^\[(.*)\]/.exec(last)?.[1] ?? last).split('%')[0] ?? '';
  const ipv4 = /\d+(\.\d+){3}/.exec(address)?.[0];
  if (ipv4 || !isIPv6(address)) return ipv4 ?? '';
  const [head = [], tail = []] = address.split('::').map((part) => part.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, IPV6_GROUPS)
    .map((group) => Number.parseInt(group, 16))
    .join(':');
}

/**
 * One network may have all of `max`, as a lecture hall shares an address. The site has twice that, and keeps the last
 * quarter for networks that have had little. What is refused is not counted. Resolves to the targets that counted it.
 */
export async function takeShare({ target, max, tooMany }: Allowance, request: Headers): Promise<string[]> {
  const { secret } = await (await auth()).$context;
  const network = `${target} from ${createHmac('sha256', secret)
    .update(`network ${networkOf(request)}`)
    .digest('hex')}`;
  const targets = [target, network];
  const isAllowed = await (await database()).$transaction(async (tx) => {
    await forgetOldGuesses(tx);
    const rows = await tx.guesses.findMany({ where: { target: { in: targets } } });
    const [byAll = 0, byThem = 0] = targets.map((each) => rows.find((row) => row.target === each)?.count);
    if (byAll >= max * 2 || byThem >= (byAll < max * 1.5 ? max : max / 20)) return false;
    for (const each of targets) await addGuess(tx, each);
    return true;
  });
  if (!isAllowed) throw new Refusal(429, tooMany);
  return targets;
}
