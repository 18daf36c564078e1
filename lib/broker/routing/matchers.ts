/** One index for each exchange type, so that routing does not look at bindings that cannot match. */

import type { ExchangeType } from '../events.ts';
import type { Table } from '../fields.ts';
import type { Message } from '../message.ts';
import type { ReleaseTraits } from '../releases.ts';
import { HashRing } from './consistent-hash.ts';
import type { Binding } from './exchanges.ts';
import { HeadersMatcher } from './headers.ts';
import { Index } from './index-by-key.ts';
import { TopicMatcher } from './topic.ts';

export interface Matcher {
  add(binding: Binding): void;
  remove(binding: Binding): void;
  /** When a node starts. `isLost` if what was only in memory has gone with the last node. */
  recover?(bindings: Binding[], isLost: boolean): void;
  /** A binding may be listed more than once. */
  match(message: Message): Binding[];
}

function keyedMatcher(keyOf: (routingKey: string) => string): Matcher {
  const index = new Index<Binding>();
  return {
    add: (binding) => index.add(keyOf(binding.routingKey), binding),
    remove: (binding) => index.remove(keyOf(binding.routingKey), binding),
    match(message) {
      const found: Binding[] = [];
      for (const key of message.routingKeys) for (const binding of index.get(keyOf(key))) found.push(binding);
      return found;
    },
  };
}

export const MATCHERS: Record<ExchangeType, (args: Table, release: ReleaseTraits) => Matcher> = {
  direct: () => keyedMatcher((key) => key),
  fanout: () => keyedMatcher(() => ''),
  topic: () => new TopicMatcher(),
  headers: () => new HeadersMatcher(),
  'x-consistent-hash': (args, release) => new HashRing(args, release),
};
