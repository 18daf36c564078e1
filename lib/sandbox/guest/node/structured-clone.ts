const ERRORS: Record<string, ErrorConstructor> = {
  EvalError,
  RangeError,
  ReferenceError,
  SyntaxError,
  TypeError,
  URIError,
};

function refuse(value: unknown): never {
  throw new DOMException(`${String(value)} could not be cloned.`, 'DataCloneError');
}

/** A copy without the contents that may lead back to `value`. */
function shellOf(value: object): object {
  if (Array.isArray(value)) return new Array(value.length);
  if (value instanceof Map) return new Map();
  if (value instanceof Set) return new Set();
  if (value instanceof Date) return new Date(value);
  if (value instanceof RegExp) return new RegExp(value);
  if (value instanceof ArrayBuffer) return value.slice(0);
  if (value instanceof Error)
    return Object.assign(new (ERRORS[value.name] ?? Error)(value.message), { stack: value.stack });
  if (value instanceof Promise || value instanceof WeakMap || value instanceof WeakSet) refuse(value);
  if (!ArrayBuffer.isView(value)) return {};
  const View = Reflect.get(globalThis, Reflect.get(value, Symbol.toStringTag));
  return new View(value.buffer.slice(value.byteOffset, value.byteOffset + value.byteLength));
}

export function structuredClone(root: unknown): unknown {
  const copies = new Map<object, object>();
  function clone(value: unknown): unknown {
    if (typeof value === 'function' || typeof value === 'symbol') refuse(value);
    if (typeof value !== 'object' || value === null) return value;
    if (copies.has(value)) return copies.get(value);
    const copy = shellOf(value);
    copies.set(value, copy);
    if (value instanceof Map && copy instanceof Map) for (const [key, item] of value) copy.set(clone(key), clone(item));
    else if (value instanceof Set && copy instanceof Set) for (const item of value) copy.add(clone(item));
    else if (Array.isArray(copy) || copy.constructor === Object) {
      for (const [key, item] of Object.entries(value)) Reflect.set(copy, key, clone(item));
    }
    return copy;
  }
  return clone(root);
}
