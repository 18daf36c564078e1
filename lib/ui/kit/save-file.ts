const TIME_TO_START_MS = 60_000;

/** Has the browser save it, as a download. */
export function saveFile(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), TIME_TO_START_MS);
}

export const saveJson = (name: string, value: unknown) =>
  saveFile(name, new Blob([JSON.stringify(value, null, 2)], { type: 'application/json' }));
