import type { Root } from 'mdast';
import { visit } from 'unist-util-visit';
import { leadsDown } from '../files.ts';
import { IMAGE_ENDINGS } from '../images.ts';
import { propsOf } from './data-only.ts';
import { isElement, lineOf, type Report } from './tree.ts';

/** Something outside the lesson's text that has to exist. */
export interface Reference {
  kind: 'link' | 'image' | 'lab' | 'figure' | 'quiz';
  target: string;
  line: number;
}

const SAFE_LINK = /^(https?:\/\/\S|mailto:\S|lesson:[a-z0-9-]+(#|$)|#|\/(?![/\\\s]))/i;

function decoded(url: string): string {
  try {
    return decodeURIComponent(url);
  } catch {
    return url;
  }
}

/** The path of an image inside the lesson's folder, if that is what the address names. */
export function imagePath(url: string): string | undefined {
  const path = decoded(url).replace(/^\.\//, '');
  return leadsDown(path) && IMAGE_ENDINGS.some((ending) => path.toLowerCase().endsWith(ending)) ? path : undefined;
}

/** Refuses unsafe links and images, and lists what the lesson refers to. */
export function collectReferences(tree: Root, report: Report): Reference[] {
  const definitions = new Map<string, string>();
  visit(tree, 'definition', ({ identifier, url }) => {
    if (!definitions.has(identifier)) definitions.set(identifier, url);
  });

  const references: Reference[] = [];
  visit(tree, (node) => {
    const refer = (kind: Reference['kind'], target: string) => references.push({ kind, target, line: lineOf(node) });
    const url = ('url' in node ? node.url : 'identifier' in node ? definitions.get(node.identifier) : '') ?? '';
    if (node.type === 'link' || node.type === 'linkReference') {
      if (SAFE_LINK.test(url)) refer('link', url);
      else report(node, `A link must start with https://, http://, mailto:, lesson:, / or #, and this is \`${url}\`.`);
    } else if (node.type === 'image' || node.type === 'imageReference') {
      const path = imagePath(url);
      if (path) refer('image', path);
      else
        report(node, `An image must be a file in the lesson's folder (${IMAGE_ENDINGS.join(', ')}), not \`${url}\`.`);
      if (!node.alt?.trim())
        report(node, 'Describe this image between its square brackets, for those who cannot see it.');
    } else if (isElement(node) && node.name === 'Lab') refer('lab', String(propsOf(node).id));
    else if (isElement(node) && node.name === 'Figure') refer('figure', String(propsOf(node).id));
    else if (isElement(node) && node.name === 'Quiz') refer('quiz', '');
  });
  return references;
}
