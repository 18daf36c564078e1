// quickjs-wasi needs this symbol as it loads, and Safari has none. A worker imports this file first.
if (!Object.hasOwn(Symbol, 'dispose'))
  Object.defineProperty(Symbol, 'dispose', { value: Symbol.for('Symbol.dispose') });
