export type PythonFiles = Record<string, Blob>;

/** Where Python's files are, and how large each is unpacked: what `GET /api/python` answers. */
export type PythonManifest = { name: string; url: string; bytes: number }[];

const TYPES: Record<string, string> = { js: 'text/javascript', mjs: 'text/javascript', wasm: 'application/wasm' };

async function get(url: string): Promise<Response> {
  const response = await fetch(url).catch(() => undefined);
  if (response?.ok) return response;
  const reason = await response?.json().catch(() => undefined);
  throw new Error(reason?.message ?? 'Python could not be downloaded. Check your connection.');
}

/** Every address but the manifest's holds a hash, so the browser's own cache keeps the files. */
export async function downloadPython(onProgress: (share: number) => void): Promise<PythonFiles> {
  const manifest: PythonManifest = await (await get('/api/python')).json();
  const total = manifest.reduce((sum, { bytes }) => sum + bytes, 0);
  let received = 0;
  const files = manifest.map(async ({ name, url }) => {
    const reader = (await get(url)).body?.getReader();
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      chunks.push(part.value);
      received += part.value.length;
      onProgress(Math.min(1, received / total));
    }
    return [name, new Blob(chunks, { type: TYPES[name.slice(name.lastIndexOf('.') + 1)] })];
  });
  return Object.fromEntries(await Promise.all(files));
}

export const moduleAsData = async (url: string) =>
  `data:text/javascript,${encodeURIComponent(await (await get(url)).text())}`;
