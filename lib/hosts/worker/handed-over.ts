import { type Image, Interpreter } from '../../sandbox/python/interpreter.ts';

const NOWHERE = 'https://pyodide.invalid/';

/** By name. A script is a `data:` address to import, and any other file is its bytes. */
export type HandedFiles = Record<string, string | ArrayBuffer | Uint8Array<ArrayBuffer>>;

/** Starts Python where nothing can be fetched or read. From here on, `fetch` gives these files and nothing else. */
export async function loadHandedOver(files: HandedFiles, image?: Image): Promise<Interpreter> {
  // WebAssembly is compiled as it streams only under this type, and nothing else here reads one.
  const file = (name: string) => new Response(files[name], { headers: { 'Content-Type': 'application/wasm' } });
  globalThis.fetch = async (url) => file(String(url).slice(NOWHERE.length));
  const script = (name: string) => import(String(files[name]));
  const json = (name: string) => file(name).json();
  const [{ loadPyodide }, { default: createModule }] = await Promise.all([
    script('pyodide.mjs'),
    script('pyodide.asm.mjs'),
  ]);
  const library = { ...(await json('pika.json')), ...(await json('python-guest.json')) };
  return Interpreter.load({ loadPyodide, createModule, indexUrl: NOWHERE }, library, image);
}
