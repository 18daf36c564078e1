// Runs in a thread. Everything else asks `diagramProblems`.
import { pathToFileURL } from 'node:url';
import type { Mermaid } from 'mermaid';
import { installed } from '../../hosts/node/installation.ts';

/** Why mermaid cannot draw this, and the line of `source` that it blames, or 0. */
export async function diagramFault(source: string): Promise<{ line: number; reason: string } | undefined> {
  const mermaid: Mermaid = (await import(pathToFileURL(installed('dist/diagram-parser.js')).href)).default;
  try {
    await mermaid.parse(source);
    return undefined;
  } catch (error) {
    const { line = 0, message } = error as Error & { line?: number };
    if (message.startsWith('No diagram type')) {
      return { line, reason: 'Its first line must name a kind, such as `flowchart LR` or `sequenceDiagram`.' };
    }
    return { line, reason: message.replace(/^Error at line \d+, column \d+: |\n.*/gs, '') };
  }
}
