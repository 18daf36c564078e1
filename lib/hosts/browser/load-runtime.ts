import { JavaScriptRuntime } from '../../sandbox/javascript-runtime.ts';

let loading: Promise<JavaScriptRuntime> | undefined;

async function downloadBeside(name: string): Promise<Response> {
  const response = await fetch(new URL(name, self.location.href));
  if (!response.ok) throw new Error(`The sandbox could not be loaded (${response.status}). Reload the page.`);
  return response;
}

export async function runtimeFrom(download: (name: string) => Promise<Response>): Promise<JavaScriptRuntime> {
  const [wasm, guest] = await Promise.all([
    download('quickjs.wasm').then(async (response) => WebAssembly.compile(await response.arrayBuffer())),
    download('guest.js').then((response) => response.text()),
  ]);
  return JavaScriptRuntime.load(wasm, guest, (name) =>
    download(name)
      .then((response) => response.text())
      .catch(() => undefined),
  );
}

/** For a worker of the runner bundle: the sandbox's files lie beside it. */
export function loadRuntime(): Promise<JavaScriptRuntime> {
  loading ??= runtimeFrom(downloadBeside);
  return loading;
}
