import { PROGRAM_FOLDER } from '../bridge.ts';
import type { SourceFiles } from '../source.ts';
import { emptyFolder, writeFolder } from './files.ts';
import { gateImports, type Import } from './imports.ts';
import type { ModuleSettings, Pyodide, PyodideKit } from './pyodide.ts';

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

/**
 * One Python with pika imported, whose memory is put back before every run. So runs cannot affect each other, and one
 * can be abandoned by throwing through it, which no `except` can catch.
 */
export class Interpreter {
  private pyodide!: Pyodide;
  private image!: { heap: Uint8Array; stack: number; main: number; streams: Set<unknown> };
  private system: System | undefined;
  private reply = new Uint8Array();

  /** `library` holds pika and the guest's modules. */
  static async load({ loadPyodide, createModule, indexUrl }: PyodideKit, library: SourceFiles): Promise<Interpreter> {
    const interpreter = new Interpreter();
    const replacements = interpreter.replacements();
    const gated = (settings: ModuleSettings) =>
      createModule(
        Object.assign(settings, {
          instantiateWasm: ((instantiate) => (imports, done) => {
            gateImports(imports.env, () => interpreter.system && replacements);
            return instantiate(imports, done);
          })(settings.instantiateWasm) satisfies ModuleSettings['instantiateWasm'],
        }),
      );
    interpreter.pyodide = await loadPyodide({
      indexURL: indexUrl,
      createPyodideModule: gated,
      jsglobals: Object.create(null),
      env: { PYTHONHASHSEED: '0', PYTHONDONTWRITEBYTECODE: '1' },
      _sysExecutable: 'python',
    });
    interpreter.prepare(library);
    return interpreter;
  }

  /** Runs the guest's `main` in a folder with these files, until `system` throws. */
  run(files: SourceFiles, system: System): void {
    const { FS, _module: module } = this.pyodide;
    const { heap, stack, main, streams } = this.image;
    module.HEAPU8.set(heap);
    module.stackRestore(stack);
    FS.ignorePermissions = true;
    for (const stream of FS.streams) if (stream && !streams.has(stream)) FS.close(stream);
    FS.chdir('/');
    for (const folder of [PROGRAM_FOLDER, '/tmp']) emptyFolder(FS, folder);
    writeFolder(FS, PROGRAM_FOLDER, files);
    FS.chdir(PROGRAM_FOLDER);
    this.system = system;
    this.reply = new Uint8Array();
    module._PyRun_SimpleString(main);
  }

  private prepare(library: SourceFiles): void {
    const { pyodide } = this;
    const { FS, _module: module } = pyodide;
    writeFolder(FS, LIBRARY, library);
    const device = FS.makedev(70, 0);
    FS.registerDevice(device, {
      write: (_stream, heap, at, length) => {
        const reply = this.system?.call(new TextDecoder().decode(heap.slice(at, at + length)));
        if (reply !== undefined) this.reply = new TextEncoder().encode(reply);
        return length;
      },
      read: (_stream, heap, at, length) => {
        const piece = this.reply.subarray(0, length);
        heap.set(piece, at);
        this.reply = this.reply.subarray(piece.length);
        return piece.length;
      },
    });
    FS.mkdev('/dev/warren', device);
    pyodide.runPython(`import sys; sys.path.insert(0, '${LIBRARY}'); from warren_guest.main import main`);
    // This is what makes Python call out to look for a signal, and so what lets its work be counted.
    pyodide.setInterruptBuffer(new Int32Array(1));
    const main = module.stringToNewUTF8('main()');
    this.image = { main, stack: module.stackSave(), heap: module.HEAPU8.slice(), streams: new Set(FS.streams) };
  }

  private replacements(): Record<string, (original: Import) => Import> {
    const heap = () => this.pyodide._module.HEAPU8;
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
        heap().set(
          Uint8Array.from({ length }, () => this.system?.randomByte() ?? 0),
          start >>> 0,
        );
        return 0;
      },
      _Py_CheckEmscriptenSignals_Helper: () => () => {
        this.system?.tick();
        return 0;
      },
      emscripten_resize_heap: (original) => (bytes: number) =>
        bytes >>> 0 > HEAP_BYTES ? this.system?.outOfMemory() : original(bytes as never),
    };
  }
}
