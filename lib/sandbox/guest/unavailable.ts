export function unavailable(name: string, instead = ''): () => never {
  return function missing() {
    throw new Error(`${name} is not available in the sandbox. ${instead}`.trim());
  };
}

// Libraries and the engine probe for these, and must find them absent.
const PROBED = new Set(['then', 'default', '__esModule', 'toJSON', 'href']);

/** A part of a Node module. Calling anything else in it throws an error that names what is missing. */
export function partial<Module extends object>(name: string, module: Module): Module {
  return new Proxy(module, {
    get(target, key, receiver) {
      if (typeof key === 'symbol' || key in target || PROBED.has(key)) return Reflect.get(target, key, receiver);
      return unavailable(`${name}.${key}`, `Its ${name} has: ${Object.keys(target).join(', ')}.`);
    },
  });
}

export const codedError = (code: string, message: string, Kind: ErrorConstructor = Error) =>
  Object.assign(new Kind(message), { code });
