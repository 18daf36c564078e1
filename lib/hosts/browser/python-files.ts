/** By name. A script is a `data:` address to import, and any other file is its bytes. */
export type PythonFiles = Record<string, string | ArrayBuffer>;

/** Where Python's files are, and how large each is unpacked: what `GET /api/python` answers. */
export type PythonManifest = { name: string; url: string; bytes: number }[];

export const NOT_DOWNLOADED = 'Python could not be downloaded. Check your connection.';

function connectionLost(): never {
  throw new Error(NOT_DOWNLOADED);
}

async function get(url: string, signal?: AbortSignal): Promise<Response> {
  const response = await fetch(url, { signal }).catch(connectionLost);
  if (response.ok) return response;
  const reason = await response.json().catch(connectionLost);
  throw new Error(reason?.message ?? NOT_DOWNLOADED);
}

/** Without a name, every line of a stack trace would hold the whole address. */
const asModule = (source: string, name: string) =>
  `data:text/javascript,${encodeURIComponent(`${source}\n//# sourceURL=${name}`)}`;

async function read(response: Response, onBytes: (count: number) => void): Promise<Blob> {
  const reader = response.body?.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    chunks.push(part.value);
    onBytes(part.value.length);
  }
  return new Blob(chunks);
}

/** Every address but the manifest's holds a hash, so the browser's own cache keeps the files. */
export async function downloadPython(onProgress: (share: number) => void): Promise<PythonFiles> {
  const manifest: PythonManifest = await (await get('/api/python')).json().catch(connectionLost);
  const total = manifest.reduce((sum, { bytes }) => sum + bytes, 0);
  const over = new AbortController();
  let received = 0;
  const count = (bytes: number) => {
    received += bytes;
    if (!over.signal.aborted) onProgress(Math.min(1, received / total));
  };
  const files = manifest.map(async ({ name, url }) => {
    const file = await read(await get(url, over.signal), count).catch(connectionLost);
    return [name, /\.m?js$/.test(name) ? asModule(await file.text(), name) : await file.arrayBuffer()];
  });
  // Once one file has failed, the progress of the others must not hide that.
  return Object.fromEntries(await Promise.all(files).finally(() => over.abort()));
}

export const moduleAsData = async (url: string) =>
  asModule(await (await get(url)).text().catch(connectionLost), 'lab.js');

export const fileAsBytes = async (url: string) => (await get(url)).arrayBuffer().catch(connectionLost);
