// How tall a part of a lesson is drawn, near enough, in a laptop's window. Fences must have been converted.
import type { Nodes } from 'mdast';
import { toString as textOf } from 'mdast-util-to-string';
import { setupLineCount } from '../setup-lines.ts';
import { propsOf } from './data-only.ts';
import { type Element, isElement } from './tree.ts';

const SCREEN_PX = 700;
const CHARACTERS_A_LINE = 84;

/** With the gap above each. */
const FIXED_PX: Record<string, number> = { Details: 70, Diagram: 300, Figure: 650, Lab: 750, Maths: 60, Quiz: 1400 };
/** Around what each holds. */
const FRAME_PX: Record<string, number> = { Callout: 70, CodeTabs: 40, Example: 70, Predict: 340 };
const IMAGE_PX = 300;

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);
const linesOf = (node: Nodes, width = CHARACTERS_A_LINE) => Math.ceil(textOf(node).length / width);

function codePx(block: Element): number {
  const {
    code = '',
    language = '',
    mark,
    title,
    caption,
    output,
  } = propsOf(block) as Record<string, string | undefined>;
  const folded = setupLineCount(code, language, mark);
  const printed = output === undefined ? 0 : 2 + output.split('\n').length;
  return 55 + 24 * (code.split('\n').length - folded + printed) + 35 * [title, caption, folded].filter(Boolean).length;
}

function elementPx(element: Element): number {
  const name = element.name ?? '';
  if (name === 'CodeBlock') return codePx(element);
  const shown = name === 'CodeTabs' ? element.children.slice(0, 1) : element.children;
  if (name === 'ChecklistItem') return 20 + 25 * linesOf(element);
  return FIXED_PX[name] ?? (FRAME_PX[name] ?? 0) + sum(shown.map(heightPx));
}

function heightPx(node: Nodes): number {
  if (isElement(node)) return elementPx(node);
  switch (node.type) {
    case 'heading':
      return 80;
    case 'paragraph':
      return 16 + 29 * linesOf(node) + IMAGE_PX * node.children.filter(({ type }) => type.startsWith('image')).length;
    case 'tableRow':
      return 22 + 21 * Math.max(1, ...node.children.map((cell) => linesOf(cell, 90 / node.children.length)));
    case 'footnoteDefinition':
      return 0;
    default:
      return 'children' in node ? sum(node.children.map(heightPx)) : 0;
  }
}

export const screensOf = (node: Nodes) => heightPx(node) / SCREEN_PX;
