import type { WasiOptions } from 'quickjs-wasi';

const OK = 0;
const BAD_DESCRIPTOR = 8;

/** What QuickJS gets in place of an operating system: a virtual clock, no entropy and no output. */
export function virtualSystem(nowMs: () => number): { wasi: WasiOptions; memoryBytes(): number } {
  let linear: WebAssembly.Memory | undefined;
  const wasi: WasiOptions = (memory) => {
    linear = memory;
    return {
      clock_time_get(_clock: number, _precision: bigint, result: number) {
        const nanoseconds = BigInt(Math.floor(nowMs())) * 1_000_000n;
        new DataView(memory.buffer).setBigUint64(result, nanoseconds, true);
        return OK;
      },
      random_get: () => OK,
      fd_write: () => BAD_DESCRIPTOR,
    };
  };
  return { wasi, memoryBytes: () => linear?.buffer.byteLength ?? 0 };
}
