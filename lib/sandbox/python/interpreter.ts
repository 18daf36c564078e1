import type { SourceFiles } from '../source.ts';
import { Files } from './files.ts';
import { gateImports, type Import } from './imports.ts';
import type { Device, EmscriptenModule, ModuleSettings, Pyodide, PyodideKit } from './pyodide.ts';

/** The interpreter's whole world while it runs. Any of these may throw, which ends the run where it stands. */
export interface System {
  /** Takes one line of JSON from Python. What it returns is what Python reads next. */
  call(line: string): string | undefined;
  nowMs(): number;
  randomByte(): number;
  /** Called every 50 jumps and calls or so. */
  tick(): void;
  outOfMemory(): never;
}

const LIBRARY = '/warren';
/** With about 30 MB that Python starts with. */
const HEAP_BYTES = 96 * 1024 * 1024;

/** Python's memory once pika is imported, and before any program has run. */
export interface Image {
  heap: Uint8Array;
  stack: number;
  /** Where the text of the call that runs a program is. */
  main: number;
}

function makeImage(pyodide: Pyodide): Image {
  const { _module: module } = pyodide;
  pyodide.runPython(`import sys; sys.path.insert(0, '${LIBRARY}'); from warren_guest.main import main`);
  // This is what makes Python call out to look for a signal, and so what lets its work be counted.
  pyodide.setInterruptBuffer(new Int32Array(1));
  const main = module.stringToNewUTF8('main()');
  return { main, stack: module.stackSave(), heap: module.HEAPU8.slice() };
}

/**
 * One Python with pika imported, whose memory and files are put back before every run. So runs cannot affect each
 * other, and one can be abandoned by throwing through it, which no `except` can catch.
 */
export class Interpreter {
  image!: Image;
  private module!: EmscriptenModule;
  private files!: Files;
  private system: System | undefined;
  private reply = new Uint8Array();

  /** `library` holds pika and the guest's modules. An `image` that was made from the same files saves seconds. */
  static async load(kit: PyodideKit, library: SourceFiles, image?: Image): Promise<Interpreter> {
    const interpreter = new Interpreter();
    if (image) {
      // Pyodide would go on to start Python, so it is left waiting for its module.
      const module = await new Promise<EmscriptenModule>((resolve, reject) => {
        const createModule = (settings: ModuleSettings) => {
          resolve(kit.createModule(Object.assign(settings, { noInitialRun: true, INITIAL_MEMORY: image.heap.length })));
          return new Promise<never>(() => {});
        };
        interpreter.start({ ...kit, createModule }).catch(reject);
      });
      interpreter.furnish(module, library);
      interpreter.image = image;
    } else {
      const pyodide = await interpreter.start(kit);
      interpreter.furnish(pyodide._module, library);
      interpreter.image = makeImage(pyodide);
    }
    return interpreter;
  }

  /** WebAssembly's memory never shrinks. */
  get hasGrown(): boolean {
    return this.module.HEAPU8.length > this.image.heap.length;
  }

  /** Runs the guest's `main` in a folder with these files, until `system` throws. */
  run(files: SourceFiles, system: System): void {
    const { module } = this;
    const { heap, stack, main } = this.image;
    module.HEAPU8.set(heap);
    module.HEAPU8.fill(0, heap.length);
    module.stackRestore(stack);
    this.system = system;
    this.reply = new Uint8Array();
    this.files.reset(files);
    module._PyRun_SimpleString(main);
  }

  private start({ loadPyodide, createModule, indexUrl }: PyodideKit): Promise<Pyodide> {
    const replacements = this.replacements();
    const gated = (settings: ModuleSettings) =>
      createModule(
        Object.assign(settings, {
          instantiateWasm: ((instantiate) => (imports, done) => {
            gateImports(imports.env, () => this.system && replacements);
            return instantiate(imports, done);
          })(settings.instantiateWasm) satisfies ModuleSettings['instantiateWasm'],
        }),
      );
    return loadPyodide({
      indexURL: indexUrl,
      createPyodideModule: gated,
      jsglobals: Object.create(null),
      env: { PYTHONHASHSEED: '0', PYTHONDONTWRITEBYTECODE: '1' },
      _sysExecutable: 'python',
    });
  }

  private furnish(module: EmscriptenModule, library: SourceFiles): void {
    this.module = module;
    const placed = Object.entries(library).map(([name, text]) => [`${LIBRARY}/${name}`, text]);
    this.files = new Files(module.FS, Object.fromEntries(placed), this.devices(), () => this.system?.outOfMemory());
  }

  private devices(): Record<string, Device> {
    const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
    const sending =
      (lineOf: (text: string) => string): Device['write'] =>
      (_stream, heap, at, length) => {
        const reply = this.system?.call(lineOf(decoder.decode(heap.slice(at, at + length))));
        if (reply !== undefined) this.reply = encoder.encode(reply);
        return length;
      };
    const output = (stream: string) => ({ write: sending((text) => JSON.stringify(['write', stream, text])) });
    return {
      stdout: output('stdout'),
      stderr: output('stderr'),
      urandom: { read: (_stream, _heap, at, length) => this.randomize(at, length) },
      warren: {
        write: sending((text) => text),
        read: (_stream, heap, at, length) => {
          const piece = this.reply.subarray(0, length);
          heap.set(piece, at);
          this.reply = this.reply.subarray(piece.length);
          return piece.length;
        },
      },
    };
  }

  private randomize(start: number, length: number): number {
    const bytes = this.module.HEAPU8.subarray(start, start + length);
    for (let at = 0; at < bytes.length; at++) bytes[at] = this.system?.randomByte() ?? 0;
    return bytes.length;
  }

  private replacements(): Record<string, (original: Import) => Import> {
    const heap = () => this.module.HEAPU8;
    const nowMs = () => this.system?.nowMs() ?? 0;
    return {
      emscripten_date_now: () => nowMs,
      emscripten_get_now: () => nowMs,
      clock_time_get: () => (_clock: number, _precision: bigint, result: number) => {
        const nanoseconds = BigInt(nowMs()) * 1_000_000n;
        new DataView(heap().buffer).setBigUint64(result >>> 0, nanoseconds, true);
        return 0;
      },
      random_get: () => (start: number, length: number) => {
        this.randomize(start >>> 0, length >>> 0);
        return 0;
      },
      _Py_CheckEmscriptenSignals_Helper: () => () => {
        this.system?.tick();
        return 0;
      },
      emscripten_resize_heap: (original) => (bytes: number) => {
        if (bytes >>> 0 > HEAP_BYTES) this.system?.outOfMemory();
        // Emscripten adds a fifth to spare, which near the limit would raise it for later runs.
        return original((bytes > HEAP_BYTES / 2 ? HEAP_BYTES : bytes) as never);
      },
    };
  }
}
