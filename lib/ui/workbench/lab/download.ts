import { strToU8, zipSync } from 'fflate';
import type { SourceFiles } from '../../../sandbox/source.ts';
import { saveFile } from '../../kit/save-file.ts';

/** Saves the files as `NAME.zip`, which unpacks to a folder of that name. */
export function downloadFolder(name: string, files: SourceFiles): void {
  const entries = Object.entries(files).map(([path, text]) => [`${name}/${path}`, strToU8(text)]);
  const archive = new Blob([new Uint8Array(zipSync(Object.fromEntries(entries)))], { type: 'application/zip' });
  saveFile(`${name}.zip`, archive);
}
