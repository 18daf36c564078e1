import { readdirSync, statSync } from 'node:fs';
import { forAnyone } from '@/app/api/endpoint.ts';
import type { PythonManifest } from '@/lib/hosts/browser/python-files.ts';
import { installed, vendorUrl } from '@/lib/hosts/node/installation.ts';
import { pikaOrRefusal } from './pika.ts';

const inFolder = (folder: string) => (name: string) => ({
  name,
  url: `${folder}/${name}`,
  bytes: statSync(installed('public', folder, name)).size,
});

export const GET = forAnyone(async (): Promise<PythonManifest> => {
  const { hash, json } = await pikaOrRefusal();
  return [
    ...readdirSync(installed('public', vendorUrl('pyodide')))
      .filter((name) => !name.endsWith('.gz'))
      .map(inFolder(vendorUrl('pyodide'))),
    ...['python-worker.js', 'python-guest.json'].map(inFolder(vendorUrl('runner'))),
    { name: 'pika.json', url: `/api/python/pika/${hash}`, bytes: json.length },
  ];
});
