// Builds mermaid for the browser. Each kind of diagram is a chunk of its own, fetched when first drawn.
import { bundle, publish } from './vendor.ts';

await publish('diagrams', await bundle({ entryPoints: ['lib/ui/learn/lesson/vendor/diagrams.ts'], splitting: true }));
