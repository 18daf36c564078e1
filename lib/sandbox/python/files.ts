import { PROGRAM_FOLDER } from '../bridge.ts';
import type { SourceFiles } from '../source.ts';
import type { Device, FileNode, FileSystem } from './pyodide.ts';

const WRITABLE = [PROGRAM_FOLDER, '/tmp'];
/** By descriptor. guest/host.py relies on the last. */
const OPEN_AT_START = ['/dev/null', '/dev/stdout', '/dev/stderr', '/dev/warren'];
const CHANGES = ['setattr', 'mknod', 'rename', 'unlink', 'rmdir', 'symlink'];
/** Emscripten's number for EROFS. */
const READ_ONLY = 69;
/** What one start of a program may add to its files in all. They are outside Python's heap, and so outside its limit. */
const MOST_BYTES = 64 * 1024 * 1024;
const BYTES_PER_FILE = 4096;

function writeFolder(fs: FileSystem, folder: string, files: SourceFiles): void {
  for (const [name, text] of Object.entries(files)) {
    const path = `${folder}/${name}`;
    fs.mkdirTree(path.slice(0, path.lastIndexOf('/')));
    fs.writeFile(path, text);
  }
}

/** Python's files, all in memory. A program can change two folders, which are new for each run, and nothing else. */
export class Files {
  private readonly firstInode: number;
  private addedBytes = 0;

  /** `library` is named from the root. `devices` take the place of Emscripten's, which reach the host. */
  constructor(
    private readonly fs: FileSystem,
    library: SourceFiles,
    devices: Record<string, Device>,
    private readonly onFull: () => void,
  ) {
    writeFolder(fs, '', library);
    for (const name of fs.readdir('/dev')) {
      if (name !== 'null' && !fs.isDir(fs.lstat(`/dev/${name}`).mode)) fs.unlink(`/dev/${name}`);
    }
    for (const [index, [name, device]] of Object.entries(devices).entries()) {
      fs.registerDevice(fs.makedev(70, index), device);
      fs.mkdev(`/dev/${name}`, fs.makedev(70, index));
    }
    for (const folder of WRITABLE) {
      fs.mkdirTree(folder);
      fs.mount(fs.filesystems.MEMFS, {}, folder);
    }
    this.freeze(fs.root);
    this.countGrowth();
    this.firstInode = fs.nextInode;
    this.reset({});
  }

  reset(files: SourceFiles): void {
    const { fs } = this;
    fs.nextInode = this.firstInode;
    this.addedBytes = 0;
    for (const folder of WRITABLE) {
      fs.unmount(folder);
      fs.mount(fs.filesystems.MEMFS, {}, folder);
    }
    fs.streams = [];
    for (const path of OPEN_AT_START) fs.open(path, 'r+');
    writeFolder(fs, PROGRAM_FOLDER, files);
    fs.chdir(PROGRAM_FOLDER);
  }

  private freeze(node: FileNode): void {
    const { fs } = this;
    const refuse = () => {
      throw new fs.ErrnoError(READ_ONLY);
    };
    node.node_ops = { ...node.node_ops, ...Object.fromEntries(CHANGES.map((name) => [name, refuse])) };
    if (fs.isFile(node.mode)) node.stream_ops = { ...node.stream_ops, write: refuse };
    if (fs.isDir(node.mode)) for (const child of Object.values(node.contents)) this.freeze(child);
  }

  private countGrowth(): void {
    const { fs } = this;
    const { createNode, write, doSetAttr } = fs;
    const add = (bytes: number) => {
      this.addedBytes += Math.max(0, bytes);
      if (this.addedBytes > MOST_BYTES) this.onFull();
    };
    fs.createNode = (parent, name, ...rest) => {
      add(BYTES_PER_FILE + 2 * name.length);
      return createNode(parent, name, ...rest);
    };
    fs.write = (stream, bytes, at, length, position, ...rest) => {
      const { usedBytes } = stream.node;
      const from = position ?? (stream.isAppend ? usedBytes : stream.position);
      if (usedBytes !== undefined) add((from ?? 0) + length - usedBytes);
      return write(stream, bytes, at, length, position, ...rest);
    };
    fs.doSetAttr = (stream, node, change) => {
      add((change.size ?? 0) - (node.usedBytes ?? 0));
      doSetAttr(stream, node, change);
    };
  }
}
