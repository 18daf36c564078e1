import type { SourceFiles } from '../source.ts';
import type { FileSystem } from './pyodide.ts';

export function writeFolder(fs: FileSystem, folder: string, files: SourceFiles): void {
  fs.mkdirTree(folder);
  for (const [name, text] of Object.entries(files)) {
    const path = `${folder}/${name}`;
    fs.mkdirTree(path.slice(0, path.lastIndexOf('/')));
    fs.writeFile(path, text);
  }
}

export function emptyFolder(fs: FileSystem, folder: string): void {
  fs.mkdirTree(folder);
  for (const name of fs.readdir(folder).filter((entry) => entry !== '.' && entry !== '..')) {
    const path = `${folder}/${name}`;
    if (fs.isDir(fs.lstat(path).mode)) {
      emptyFolder(fs, path);
      fs.rmdir(path);
    } else fs.unlink(path);
  }
}
