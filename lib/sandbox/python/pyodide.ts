// The little of Pyodide and Emscripten that the interpreter uses. Much of it is internal, so the version is pinned.

export interface FileNode {
  mode: number;
  /** Of a folder. */
  contents: Record<string, FileNode>;
  /** Of a file. */
  usedBytes?: number;
  node_ops: object;
  stream_ops: object;
}

interface Stream {
  node: FileNode;
  position: number;
  isAppend: boolean;
}

export type Device = Partial<
  Record<'read' | 'write', (stream: unknown, heap: Int8Array, at: number, length: number) => number>
>;

export interface FileSystem {
  root: FileNode;
  streams: (Stream | null)[];
  nextInode: number;
  filesystems: { MEMFS: unknown };
  ErrnoError: new (errno: number) => object;
  mount(type: unknown, options: object, path: string): void;
  unmount(path: string): void;
  open(path: string, flags: string): Stream;
  write(stream: Stream, bytes: Int8Array, at: number, length: number, position?: number, ...rest: unknown[]): number;
  createNode(parent: FileNode | null, name: string, ...rest: unknown[]): FileNode;
  doSetAttr(stream: Stream | null, node: FileNode, change: { size?: number }): void;
  chdir(path: string): void;
  mkdirTree(path: string): void;
  writeFile(path: string, text: string): void;
  readdir(path: string): string[];
  lstat(path: string): { mode: number };
  isDir(mode: number): boolean;
  isFile(mode: number): boolean;
  unlink(path: string): void;
  makedev(major: number, minor: number): number;
  mkdev(path: string, device: number): void;
  registerDevice(device: number, operations: Device): void;
}

export interface EmscriptenModule {
  FS: FileSystem;
  HEAPU8: Uint8Array;
  stackSave(): number;
  stackRestore(pointer: number): void;
  stringToNewUTF8(text: string): number;
  _PyRun_SimpleString(code: number): number;
}

export interface Pyodide {
  runPython(code: string): unknown;
  setInterruptBuffer(buffer: Int32Array): void;
  _module: EmscriptenModule;
}

export interface ModuleSettings {
  instantiateWasm(imports: { env: Record<string, unknown> }, done: unknown): unknown;
  noInitialRun?: boolean;
  INITIAL_MEMORY?: number;
}

/** Pyodide's two scripts, however the host has imported them, and where it finds its other files. */
export interface PyodideKit {
  loadPyodide(options: object): Promise<Pyodide>;
  createModule(settings: ModuleSettings): Promise<EmscriptenModule>;
  indexUrl: string;
}
