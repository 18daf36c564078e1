// Builds mermaid for the browser. Each kind of diagram is a chunk of its own, fetched when first drawn.
import { bundle, publish, writeFiles } from './vendor.ts';

await publish('diagrams', await bundle({ entryPoints: ['lib/ui/learn/lesson/vendor/diagrams.ts'], splitting: true }));

// The same release checks diagrams on the server, where mermaid itself is not installed.
await writeFiles('dist', await bundle({ entryPoints: { 'diagram-parser': 'mermaid' } }));
