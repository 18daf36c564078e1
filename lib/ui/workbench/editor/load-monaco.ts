export type Monaco = typeof import('./vendor/monaco.ts');

let loading: Promise<Monaco> | undefined;

function loadStyles(href: string): Promise<unknown> {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement('link'), { rel: 'stylesheet', href, onload, onerror }));
  });
}

async function load(editorUrl: string): Promise<Monaco> {
  const script: Promise<Monaco> = import(/* turbopackIgnore: true */ `${editorUrl}/monaco.js`);
  const [monaco] = await Promise.all([script, loadStyles(`${editorUrl}/monaco.css`)]);
  await monaco.prepare();
  // Monaco measured the fallback font if the page's own was still on its way.
  void document.fonts.ready.then(() => monaco.editor.remeasureFonts());
  return monaco;
}

/** One Monaco for the page, however many editors it has. After a failure, the next editor tries again. */
export function loadMonaco(editorUrl: string): Promise<Monaco> {
  loading ??= load(editorUrl).catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
