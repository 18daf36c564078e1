/** An export does not say what publishers send. This works out, for each binding, a message that it lets through. */
import type { BindingEntry } from '../broker/definitions/entries.ts';
import { routingKeyOf } from '../broker/message.ts';
import { fitsShortString } from '../broker/text.ts';
import { type Address, messageTo, type Router, readsKeys } from './router.ts';
import type { QueueFacts, Topology } from './topology.ts';

const WILDCARD = /(?<=^|\.)[*#](?=\.|$)/g;
const ANY_WORD = 'any';
const MOST_EXCHANGES_BACK = 8;
/** How much of a key the binding leaves to the publisher. */
const [NOTHING, SOME_WORDS, EVERYTHING] = [0, 1, 2];

function sampleOf(topology: Topology, binding: BindingEntry, depth = 0): { address: Address; freedom: number } {
  const source = topology.exchanges.get(binding.source);
  const { type } = source?.entry ?? {};
  const pattern = binding.routing_key;
  const wanted = Object.entries(type === 'headers' ? binding.arguments : {});
  const headers = Object.fromEntries(wanted.filter(([name]) => !['x-match', 'CC', 'BCC'].includes(name)));
  const filled = type === 'topic' ? pattern.replace(WILDCARD, ANY_WORD) : pattern;
  const key = fitsShortString(filled) ? filled : pattern;
  if (readsKeys(type) && (type === 'direct' || pattern !== '#'))
    return { address: { binding, key, headers }, freedom: filled === pattern ? NOTHING : SOME_WORDS };
  // What feeds this exchange may be more particular.
  const [feed] = depth < MOST_EXCHANGES_BACK ? (source?.inbound ?? []) : [];
  const earlier = feed && sampleOf(topology, feed, depth + 1);
  if (!earlier) return { address: { binding, key, headers }, freedom: EVERYTHING };
  return {
    ...earlier,
    address: { binding, key: earlier.address.key, headers: { ...earlier.address.headers, ...headers } },
  };
}

/** A binding that dead letters pass through gets the key of one of those, since a made-up key would never be sent there. */
export function addressesIn(topology: Topology, router: Router): (queue: QueueFacts) => Address[] {
  const chosen = new Map<BindingEntry, Address>();
  const direct = ({ entry }: QueueFacts): Address => ({ key: entry.name, headers: {} });
  const samples = [...topology.queues.values()].flatMap((queue) =>
    queue.inbound.length === 0
      ? { queue, address: direct(queue), freedom: NOTHING }
      : queue.inbound.map((binding) => ({ queue, ...sampleOf(topology, binding) })),
  );
  for (const sample of samples.sort((a, b) => a.freedom - b.freedom)) {
    const { binding } = sample.address;
    if (binding && chosen.has(binding)) continue;
    if (binding) chosen.set(binding, sample.address);
    const open: { queue: QueueFacts; address: Address }[] = [sample];
    for (const { queue, address } of open) {
      for (const hop of router.hopsFrom(queue, messageTo(address))) {
        const last = hop.path.at(-1);
        if (!last || chosen.has(last)) continue;
        const own = sampleOf(topology, last).address;
        const next = { ...own, key: routingKeyOf(hop.letter), headers: { ...address.headers, ...own.headers } };
        chosen.set(last, next);
        open.push({ queue: hop.queue, address: next });
      }
    }
  }
  const free = new Set(samples.flatMap(({ address, freedom }) => (freedom === EVERYTHING ? address : [])));

  /** First one whose dead letters arrive, if there is one, since most plays use only the first. */
  function addressesOf(queue: QueueFacts): Address[] {
    const all =
      queue.inbound.length === 0 ? [direct(queue)] : queue.inbound.flatMap((binding) => chosen.get(binding) ?? []);
    const arrives = (address: Address) => router.hopsFrom(queue, messageTo(address)).length > 0;
    const good = all.find(arrives);
    if (good) return [good, ...all.filter((address) => address !== good)];
    const open = all.find((address) => free.has(address));
    const [onward] = topology.exchanges.get(queue.settings.deadLetterExchange ?? '')?.outbound ?? [];
    const guess = open && onward && { ...open, key: sampleOf(topology, onward).address.key, isGuess: true };
    return guess && arrives(guess) ? [guess, ...all] : all;
  }

  const byQueue = new Map([...topology.queues.values()].map((queue) => [queue, addressesOf(queue)]));
  return (queue) => byQueue.get(queue) ?? [];
}
