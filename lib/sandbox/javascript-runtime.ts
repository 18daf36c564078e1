import { CompileFlags, EvalFlags, type Snapshot as MemoryImage, QuickJS } from 'quickjs-wasi';
import { HOST_CALLS } from './bridge.ts';
import { JavaScriptProgram } from './javascript-program.ts';
import type { Launch, Program } from './program.ts';
import { virtualSystem } from './virtual-system.ts';

/** In an instance of its own, so that neither the source nor the parser's leavings are copied for every program. */
async function compileGuest(wasm: WebAssembly.Module, source: string): Promise<Uint8Array> {
  const compiler = await QuickJS.create({ wasm });
  const wrapped = `(function (hostCalls) {${source}\nreturn guestModule.guest })`;
  return compiler.compile(wrapped, 'node:internal', EvalFlags.TYPE_GLOBAL, CompileFlags.STRIP_SOURCE);
}

/** QuickJS with amqplib and the Node stand-ins already loaded. Each program is a fresh copy of that memory. */
export class JavaScriptRuntime {
  private readonly spares: Promise<JavaScriptProgram>[] = [];

  private constructor(
    readonly wasm: WebAssembly.Module,
    readonly snapshot: MemoryImage,
    /** Names the guest's entry points, which no global refers to. */
    readonly guestToken: number,
  ) {}

  static async load(wasm: WebAssembly.Module, guestSource: string): Promise<JavaScriptRuntime> {
    const vm = await QuickJS.create({ wasm, timezoneOffset: 0, wasi: virtualSystem(() => 0).wasi });
    const host = vm.newObject();
    for (const name of HOST_CALLS)
      host.setProp(
        name,
        vm.newFunction(name, () => vm.undefined),
      );
    const boot = vm.evalBytecode(await compileGuest(wasm, guestSource));
    const token = vm.exportHandle(vm.callFunction(boot, vm.undefined, host));
    vm.executePendingJobs();
    vm.runGC();
    return new JavaScriptRuntime(wasm, vm.snapshot(), token);
  }

  /** Making an instance is asynchronous, so programs are made before the story that starts them is played. */
  async createProgram(launch: Launch): Promise<Program> {
    return (await (this.spares.shift() ?? JavaScriptProgram.create(this))).toRun(launch);
  }

  /** Copying the memory is a large part of a run, so a host with time on its hands can do it beforehand. */
  async stockUp(count: number): Promise<void> {
    while (this.spares.length < count) {
      const spare = JavaScriptProgram.create(this);
      this.spares.push(spare);
      await spare;
    }
  }
}
