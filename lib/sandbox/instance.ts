import { type JSValueHandle, type Snapshot as MemoryImage, QuickJS, type QuickJSOptions } from 'quickjs-wasi';
import { MEMORY_BYTES, STACK_BYTES } from './limits.ts';
import { virtualSystem } from './virtual-system.ts';

/** The allocator's own limit lies beyond ours, so that a promise cannot swallow the failure before we see it. */
const ALLOCATOR_MARGIN_BYTES = 16 * 1024 * 1024;

/** What QuickJS asks of the program that is using it. */
export interface Callbacks {
  now(): number;
  interrupt(): boolean;
  rejection(promise: JSValueHandle, reason: JSValueHandle, isHandled: boolean): void;
  normalize(from: string, specifier: string): string;
  load(name: string): string;
}

/** A WebAssembly instance of QuickJS. Making one costs more than most programs do, so it serves one after another. */
export class Instance {
  vm!: QuickJS;
  callbacks?: Callbacks;
  private readonly system = virtualSystem(() => this.user.now());
  private readonly options: QuickJSOptions;

  private constructor(
    private readonly wasm: WebAssembly.Module,
    private readonly image: MemoryImage,
  ) {
    this.options = {
      wasm,
      wasi: this.system.wasi,
      timezoneOffset: 0,
      memoryLimit: MEMORY_BYTES + ALLOCATOR_MARGIN_BYTES,
      maxStackSize: STACK_BYTES,
      interruptHandler: () => this.user.interrupt(),
      onUnhandledRejection: (promise, reason, isHandled) => this.user.rejection(promise, reason, isHandled),
      moduleLoader: {
        normalize: (from, specifier) => this.user.normalize(from, specifier),
        load: (name) => this.user.load(name),
      },
    };
  }

  static async create(wasm: WebAssembly.Module, image: MemoryImage): Promise<Instance> {
    const instance = new Instance(wasm, image);
    instance.vm = await QuickJS.restore(image, instance.options);
    return instance;
  }

  get memoryBytes(): number {
    return this.system.memoryBytes();
  }

  /** Memory cannot shrink, and what lies beyond the image would be left over. */
  get isReusable(): boolean {
    return this.memoryBytes === this.image.memory.byteLength;
  }

  /** What `QuickJS.restore` does, but in place. It uses that library's internals, and a test compares the two. */
  reset(): void {
    const exports = this.vm._getExports();
    new Uint8Array(exports.memory.buffer).set(this.image.memory);
    exports.__stack_pointer.value = this.image.stackPointer;
    const { exports: _, instance: __, ...fresh } = Reflect.construct(QuickJS, [this.wasm]);
    Object.assign(this.vm, fresh);
    Reflect.get(QuickJS, 'applyLimits')(this.vm, this.options);
  }

  private get user(): Callbacks {
    if (!this.callbacks) throw new Error('No program is using this instance');
    return this.callbacks;
  }
}
