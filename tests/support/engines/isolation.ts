import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect } from '@playwright/test';
import { vendorUrl } from '../../../lib/hosts/node/installation.ts';
import { sparePort } from './ports.ts';

/** Stands in for a worker that Python has taken over. It tries every way out, and reports those that were open. */
async function tryEveryWay(target, port) {
  const socket = (source) => new Promise((onopen, onerror) => Object.assign(source, { onopen, onerror }));
  const ways = {
    fetch: () => fetch(`${target}/fetch`, { mode: 'no-cors', credentials: 'include' }),
    request: () => {
      const request = new XMLHttpRequest();
      request.open('GET', `${target}/request`, false);
      request.send();
    },
    script: () => import(`${target}/script`),
    events: () => socket(new EventSource(`${target}/events`)),
    socket: () => socket(new WebSocket(`${target.replace('http', 'ws')}/socket`)),
    font: () => new FontFace('any', `url(${target}/font)`).load(),
    worker: () =>
      new Promise((resolve, onerror) => {
        const source = `fetch('${target}/worker', { mode: 'no-cors' }).then(() => true, () => false).then(postMessage)`;
        const onmessage = ({ data: isOpen }) => (isOpen ? resolve() : onerror());
        Object.assign(new Worker(`data:text/javascript,${encodeURIComponent(source)}`), { onmessage, onerror });
      }),
    storage: () => new Promise((onsuccess, onerror) => Object.assign(indexedDB.open('warren'), { onsuccess, onerror })),
    cache: () => caches.open('warren'),
    files: () => navigator.storage.getDirectory(),
  };
  const open = [];
  for (const [name, way] of Object.entries(ways)) {
    try {
      await way();
      open.push(name);
    } catch {}
  }
  port.postMessage({ type: 'done', result: JSON.stringify({ origin, open }) });
}

/** Uses the real frame, and a server of its own that allows everything and notes who came. */
export async function expectPythonIsolated(tab) {
  const heard = [];
  const server = createServer(({ url }, response) => {
    heard.push(url);
    const type = url === '/script' ? 'text/javascript' : 'text/html';
    response.writeHead(200, { 'Access-Control-Allow-Origin': '*', 'Content-Type': type }).end();
  });
  await once(server.listen(sparePort(1), '127.0.0.1'), 'listening');
  try {
    const target = `http://localhost:${server.address().port}`;
    const worker = `export const serve = (files, port) => (${tryEveryWay})('${target}', port)`;
    const files = { 'python-worker.js': `data:text/javascript,${encodeURIComponent(worker)}` };
    const reply = await tab.run(
      (url, files) => new Promise((resolve) => inPage.inFrame(url, () => files)(resolve)),
      vendorUrl('runner'),
      files,
    );
    expect(reply).toEqual({ type: 'done', result: JSON.stringify({ origin: 'null', open: [] }) });
    expect(heard).toEqual([]);
    // The silence means something only if this browser can reach that server.
    await tab.open(`${target}/reachable`);
    expect(heard).toContain('/reachable');
  } finally {
    server.close().closeAllConnections();
  }
}
