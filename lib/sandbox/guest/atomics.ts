// This build of QuickJS has no Atomics. Node's inspector lists its members as it loads, and never calls one.
Object.assign(globalThis, { Atomics: {} });
