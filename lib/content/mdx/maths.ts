// `$$x^2$$` in a lesson. A single `$` is always text, so prices and shell variables need no escape.
import type { Root } from 'mdast';
import { mathFromMarkdown } from 'mdast-util-math';
import { math } from 'micromark-extension-math';
import { visit } from 'unist-util-visit';
import { typeset } from '../maths.ts';
import { become, type Report } from './tree.ts';

const DOLLAR = 36;
const BARE_FENCE = /\$\$[ \t]*\n/y;

/** A block opens only at a line that is nothing but `$$`, so a sentence that starts with them swallows nothing. */
function syntaxFor(source: string): ReturnType<typeof math> {
  const { text, flow } = math({ singleDollarTextMath: false });
  const blocks = [flow?.[DOLLAR] ?? []].flat().map((block): typeof block => ({
    ...block,
    tokenize(effects, ok, nok) {
      BARE_FENCE.lastIndex = this.now().offset;
      return BARE_FENCE.test(source) ? block.tokenize.call(this, effects, ok, nok) : nok;
    },
  }));
  return { text, flow: { [DOLLAR]: blocks } };
}

/** A remark plugin for this text. */
export const remarkMaths = (source: string) =>
  function (this: { data(): { micromarkExtensions?: unknown[]; fromMarkdownExtensions?: unknown[] } }) {
    const data = this.data();
    data.micromarkExtensions = [...(data.micromarkExtensions ?? []), syntaxFor(source)];
    data.fromMarkdownExtensions = [...(data.fromMarkdownExtensions ?? []), mathFromMarkdown()];
  };

/** Maths that is a paragraph by itself is displayed. */
export function convertMaths(tree: Root, report: Report): void {
  visit(tree, (node, _index, parent) => {
    if (node.type !== 'math' && node.type !== 'inlineMath') return;
    const isDisplayed = node.type === 'math' || (parent?.type === 'paragraph' && parent.children.length === 1);
    const result = typeset(node.value, isDisplayed);
    if ('fault' in result) report(node, `${result.fault} To show two dollar signs as text, write \`\\$\\$\`.`);
    else become(node, 'Maths', { html: result.html, isDisplayed });
  });
}
