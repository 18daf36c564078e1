import { CompileFlags, EvalFlags, type Snapshot as MemoryImage, QuickJS } from 'quickjs-wasi';
import { HOST_CALLS } from './bridge.ts';
import { Instance } from './instance.ts';
import { JavaScriptProgram } from './javascript-program.ts';
import type { Bundles } from './modules.ts';
import { bundleFile, bundlesUsedBy } from './packages.ts';
import type { Launch, Program } from './program.ts';
import type { SourceFiles } from './source.ts';
import { virtualSystem } from './virtual-system.ts';

/** In an instance of its own, so that neither the source nor the parser's leavings are copied for every program. */
async function compileGuest(wasm: WebAssembly.Module, source: string): Promise<Uint8Array> {
  const compiler = await QuickJS.create({ wasm });
  const wrapped = `(function (hostCalls) {${source}\nreturn guestModule.guest })`;
  return compiler.compile(wrapped, 'node:internal', EvalFlags.TYPE_GLOBAL, CompileFlags.STRIP_SOURCE);
}

/** Reads a file that lies beside the guest's bundle. Gives nothing if it cannot be downloaded just now. */
type ReadFile = (name: string) => Promise<string | undefined>;

/** Only the program that needs it fails, and a playground's broker lives on. */
const notDownloaded = (name: string) =>
  `throw new Error('The sandbox could not download ${name}. Check your connection, and run again.')`;

/** Free memory in the image. An instance that needs more has to grow, and can then serve no other program. */
const HEADROOM_BYTES = 1024 * 1024;

/** More than any story has programs at once. */
const MOST_SPARES = 8;

/** QuickJS with amqplib and the Node stand-ins already loaded. Each program is a fresh copy of that memory. */
export class JavaScriptRuntime {
  private readonly spares: Instance[] = [];
  private readonly bundles = new Map<string, string>();

  private constructor(
    readonly wasm: WebAssembly.Module,
    readonly snapshot: MemoryImage,
    /** Names the guest's entry points, which no global refers to. */
    readonly guestToken: number,
    private readonly readFile: ReadFile,
  ) {}

  static async load(wasm: WebAssembly.Module, guestSource: string, readFile: ReadFile): Promise<JavaScriptRuntime> {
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
    vm.evalCode(`void new ArrayBuffer(${HEADROOM_BYTES})`);
    vm.runGC();
    return new JavaScriptRuntime(wasm, vm.snapshot(), token, readFile);
  }

  /** Just what these files use, whatever has been loaded for others, so that a run is the same on every host. */
  async loadPackages(files: SourceFiles): Promise<Bundles> {
    const used = bundlesUsedBy(files).map(async (name) => {
      const source = this.bundles.get(name) ?? (await this.readFile(bundleFile(name)));
      if (source) this.bundles.set(name, source);
      return [name, source ?? notDownloaded(name)] as const;
    });
    return new Map(await Promise.all(used));
  }

  /** Making an instance is asynchronous, so programs are made before the story that starts them is played. */
  async createProgram(launch: Launch): Promise<Program> {
    const bundles = await this.loadPackages(launch.files);
    const instance = this.takeSpare() ?? (await Instance.create(this.wasm, this.snapshot));
    return new JavaScriptProgram(instance, this.guestToken, launch, bundles, () => {
      if (instance.isReusable && this.spares.length < MOST_SPARES) this.spares.push(instance);
    });
  }

  /** A host with time on its hands can make instances before the first run. */
  async stockUp(count: number): Promise<void> {
    while (this.spares.length < count) this.spares.push(await Instance.create(this.wasm, this.snapshot));
  }

  /** A program is released from inside its last turn, so its memory may have grown since. */
  private takeSpare(): Instance | undefined {
    const spare = this.spares.pop();
    if (!spare?.isReusable) return undefined;
    spare.reset();
    return spare;
  }
}
