import 'server-only';

/** One value for the whole process. The command and each of Next's bundles load their own copy of a module. */
export function processWide<Value>(name: string, create: () => Value): Value {
  const holder = globalThis as Record<symbol, Value | undefined>;
  const key = Symbol.for(`warren.${name}`);
  holder[key] ??= create();
  return holder[key];
}
