// The little of Pyodide and Emscripten that the interpreter uses. Much of it is internal, so the version is pinned.

export interface FileSystem {
  streams: ({ fd: number } | null)[];
  close(stream: { fd: number }): void;
  chdir(path: string): void;
  mkdirTree(path: string): void;
  writeFile(path: string, text: string): void;
  readdir(path: string): string[];
  lstat(path: string): { mode: number };
  isDir(mode: number): boolean;
  unlink(path: string): void;
  rmdir(path: string): void;
  makedev(major: number, minor: number): number;
  mkdev(path: string, device: number): void;
  registerDevice(
    device: number,
    operations: Record<'read' | 'write', (stream: unknown, heap: Int8Array, at: number, length: number) => number>,
  ): void;
  ignorePermissions: boolean;
}

export interface Pyodide {
  FS: FileSystem;
  runPython(code: string): unknown;
  setInterruptBuffer(buffer: Int32Array): void;
  _module: {
    HEAPU8: Uint8Array;
    stackSave(): number;
    stackRestore(pointer: number): void;
    stringToNewUTF8(text: string): number;
    _PyRun_SimpleString(code: number): number;
  };
}

export interface ModuleSettings {
  instantiateWasm(imports: { env: Record<string, unknown> }, done: unknown): unknown;
}

/** Pyodide's two scripts, however the host has imported them, and where it finds its other files. */
export interface PyodideKit {
  loadPyodide(options: object): Promise<Pyodide>;
  createModule(settings: ModuleSettings): Promise<unknown>;
  indexUrl: string;
}
