import Slugger, { slug } from 'github-slugger';
import type { Heading, Root, RootContent } from 'mdast';
import { toString as textOf } from 'mdast-util-to-string';
import { visit } from 'unist-util-visit';
import { become, isElement, type Report } from './tree.ts';

/** A heading and the text under it. The first has no heading: its `id` is empty. The quiz's is `quiz`. */
export interface Section {
  id: string;
  title: string;
  depth: number;
  text: string;
  code: string;
}

/** That of a lesson's first step. */
export const START_ID = 'lesson-start';

/** The page has these ids already. */
export const PAGE_IDS = ['main', 'quiz', START_ID];

/** Gives each heading an id, and splits the text at them, for the outline and for search. */
export function collectSections(tree: Root, report: Report): Section[] {
  const slugger = new Slugger();
  for (const taken of PAGE_IDS) slugger.slug(taken);
  let current: Section = { id: '', title: '', depth: 1, text: '', code: '' };
  const sections = [current];
  visit(tree, (node) => {
    if (node.type === 'heading') {
      if (node.depth === 1) report(node, 'The title comes from the front matter. Start headings at `##`.');
      const title = textOf(node);
      current = { id: slugger.slug(title) || slugger.slug('section'), title, depth: node.depth, text: '', code: '' };
      sections.push(current);
      node.data = { ...node.data, hProperties: { id: current.id } };
    } else if (isElement(node) && node.name === 'Quiz') {
      if (sections.some(({ id }) => id === 'quiz')) report(node, 'A lesson shows its quiz once.');
      current = { id: 'quiz', title: '', depth: 2, text: '', code: '' };
      sections.push(current);
    } else if (node.type === 'paragraph' || node.type === 'tableCell') current.text += `${textOf(node)} `;
    else if (node.type === 'code' && node.lang !== 'mermaid') current.code += `${node.value} `;
  });
  return sections;
}

/** The one that `collectSections` gave it. */
export const idOfHeading = ({ data }: Heading) => (data as { hProperties: { id: string } }).hProperties.id;

/** Turns the list in a <Checklist> into items that are known by their text, so reordering keeps the ticks. */
export function convertChecklists(tree: Root, report: Report): void {
  visit(tree, 'mdxJsxFlowElement', (node) => {
    const [list] = node.children;
    if (node.name !== 'Checklist' || list?.type !== 'list') return;
    for (const item of list.children) {
      const content = item.children.flatMap((child): RootContent[] =>
        child.type === 'paragraph' ? child.children : [child],
      );
      become(item, 'ChecklistItem', { id: slug(textOf(item)).slice(0, 64) || 'item' }, content);
    }
    become(node, 'Checklist', {}, list.children);
  });
  visit(tree, 'listItem', (node) => {
    if (typeof node.checked === 'boolean') report(node, 'For boxes that can be ticked, put the list in <Checklist>.');
  });
}
