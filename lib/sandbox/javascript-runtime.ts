import { QuickJS, type Snapshot } from 'quickjs-wasi';
import { HOST_CALLS } from './bridge.ts';
import { type JavaScriptLaunch, JavaScriptProgram } from './javascript-program.ts';
import type { Program } from './program.ts';
import { virtualSystem } from './virtual-system.ts';

/** QuickJS with amqplib and the Node stand-ins already loaded. Each program is a fresh copy of that memory. */
export class JavaScriptRuntime {
  private constructor(
    readonly wasm: WebAssembly.Module,
    readonly snapshot: Snapshot,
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
    const boot = vm.evalCode(`(function (hostCalls) {${guestSource}\nreturn guestModule.guest })`, 'node:internal');
    const token = vm.exportHandle(vm.callFunction(boot, vm.undefined, host));
    vm.executePendingJobs();
    vm.runGC();
    return new JavaScriptRuntime(wasm, vm.snapshot(), token);
  }

  /** Making an instance is asynchronous, so programs are made before the story that starts them is played. */
  createProgram(launch: JavaScriptLaunch): Promise<Program> {
    return JavaScriptProgram.create(this, launch);
  }
}
