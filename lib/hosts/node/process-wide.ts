import 'server-only';
import { randomUUID } from 'node:crypto';

/**
 * One value for the whole process. The command and each of Next's bundles load their own copy of a module. A promise
 * that fails is not kept, so that a failure during an outage does not outlast it.
 */
export function processWide<Value>(name: string, create: () => Value): Value {
  const holder = globalThis as Record<symbol, Value | undefined>;
  const key = Symbol.for(`warren.${name}`);
  if (holder[key] !== undefined) return holder[key];
  const value = create();
  holder[key] = value;
  if (value instanceof Promise) value.catch(() => delete holder[key]);
  return value;
}

const THIS_BUNDLE = randomUUID();

/** For a value that throws errors of our own classes, which `instanceof` would not know in another bundle. */
export const bundleWide = <Value>(name: string, create: () => Value) => processWide(`${name}@${THIS_BUNDLE}`, create);
