import { format, formatWithOptions, inspect, stripVTControlCharacters } from 'node-inspect-extracted';
import library from 'util/util.js';
import { TextDecoder, TextEncoder } from './text.ts';

type Method = (this: unknown, ...args: unknown[]) => unknown;

const CUSTOM = Symbol.for('nodejs.util.promisify.custom');

// The library's own version predates the shared symbol, by which `promisify(setTimeout)` works.
function promisify(original: Method & { [CUSTOM]?: Method }): Method {
  return (
    original[CUSTOM] ??
    function (...args) {
      return new Promise((resolve, reject) => {
        original.call(this, ...args, (error: unknown, value: unknown) => (error ? reject(error) : resolve(value)));
      });
    }
  );
}

const { callbackify, deprecate, inherits, types } = library;

export const util = {
  format,
  formatWithOptions,
  inspect,
  stripVTControlCharacters,
  promisify: Object.assign(promisify, { custom: CUSTOM }),
  callbackify,
  deprecate,
  inherits,
  types,
  TextEncoder,
  TextDecoder,
};
