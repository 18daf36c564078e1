// Builds what runs without Next: the command, the workers and the code inside the sandbox.
import { rm } from 'node:fs/promises';
import { bundle, publish, writeFiles } from './vendor.ts';

const forNode = { platform: 'node', packages: 'external', minify: false } as const;

await rm('dist/cli', { recursive: true, force: true });
await writeFiles('dist/cli', await bundle({ ...forNode, entryPoints: ['lib/cli/main.ts'], splitting: true }));
await publish('runner', {});
