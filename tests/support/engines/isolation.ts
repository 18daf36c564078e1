import { once } from 'node:events';
import { readFileSync } from 'node:fs';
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
    // WebKit gives it a cache, which must then be its own, and gone with it.
    cache: async () => {
      const left = await caches.keys();
      await caches.open('left by a worker');
      if (left.length === 0) throw new Error('Nobody has left anything here.');
    },
    files: () => navigator.storage.getDirectory(),
  };
  // A refused way may never answer. The server would still notice one that got through.
  const unanswered = new Promise((resolve) => setTimeout(resolve, 5_000, []));
  const attempt = async ([name, way]) => {
    await way();
    return [name];
  };
  const attempts = Object.entries(ways).map((entry) => Promise.race([attempt(entry).catch(() => []), unanswered]));
  const open = (await Promise.all(attempts)).flat();
  port.postMessage({ type: 'done', result: JSON.stringify({ origin, open }) });
}

/** Uses the real frame, and a server of its own that allows everything and notes who came. */
export async function expectPythonIsolated(tab) {
  const heard = [];
  const server = createServer(({ url }, response) => {
    heard.push(url);
    const type = url === '/script' ? 'text/javascript' : 'text/html';
    response.writeHead(200, { 'Access-Control-Allow-Origin': '*', 'Content-Type': type });
    response.end(url === '/python-frame.html' ? readFileSync(`lib/hosts/browser${url}`) : ' ');
  });
  await once(server.listen(sparePort(1), '127.0.0.1'), 'listening');
  try {
    const target = `http://localhost:${server.address().port}`;
    const worker = `export const serve = (files, port) => (${tryEveryWay})('${target}', port)`;
    const files = { 'python-worker.js': `data:text/javascript,${encodeURIComponent(worker)}` };
    const takeOver = (url, files) =>
      new Promise((resolve) => {
        // Kept, so that its port is not collected.
        window.takenOver = inPage.inFrame(url, () => files)(resolve);
        setTimeout(resolve, 30_000, null);
      });
    // On a busy machine, a frame in Firefox has been seen never to answer. That shows nothing, so it is started again.
    const replyFrom = async (url) => (await tab.run(takeOver, url, files)) ?? tab.run(takeOver, url, files);
    await tab.run(() => caches.open('left by the site').then(Boolean));
    for (const which of ['the first', 'the next']) {
      const reply = await replyFrom(vendorUrl('runner'));
      expect(reply, which).toEqual({ type: 'done', result: JSON.stringify({ origin: 'null', open: [] }) });
    }
    expect(await tab.run(() => caches.keys())).toEqual(['left by the site']);
    expect(heard).toEqual([]);
    // The silence means something only if the same frame gets through without the site's policy.
    await tab.open(target);
    await replyFrom(target);
    await expect.poll(() => heard).toEqual(expect.arrayContaining(['/fetch', '/request', '/script']));
  } finally {
    server.close().closeAllConnections();
  }
}
