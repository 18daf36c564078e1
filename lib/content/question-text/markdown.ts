// The Markdown of questions. It runs in a thread: everything else asks `render.ts`.
// It leaves out whatever would misread the words of messaging: `#`, `<queue>`, `*.eu.*` and `$5` are text.
import MarkdownIt, { type StateBlock, type StateInline, type Token } from 'markdown-it';
import { imageUrl } from '../../quiz/images.ts';
import { colour } from '../colour.ts';
import { typeset } from '../maths.ts';

export interface RenderedMarkdown {
  html: string;
  plain: string;
  isBlock: boolean;
  hasMaths: boolean;
  faults: string[];
}

const markdown = new MarkdownIt('zero', { maxNesting: 20 }).enable([
  ...['blockquote', 'fence', 'list', 'table'],
  ...['backticks', 'emphasis', 'escape', 'image', 'link', 'newline', 'strikethrough'],
]);
const { escapeHtml } = markdown.utils;
markdown.validateLink = (url) => /^(https?:\/\/|mailto:)/i.test(url) || !/^[^/]*:/.test(url);

/** A star opens emphasis only at the start of a word, so a routing pattern or a product keeps its stars. */
function literalStars(state: StateInline, silent: boolean): boolean {
  if (silent || state.src[state.pos] !== '*') return false;
  const { length, can_open: canOpen, can_close: canClose } = state.scanDelims(state.pos, true);
  const [before = ' ', after = ' '] = [state.src[state.pos - 1], state.src[state.pos + length]];
  const startsWord = length > 1 ? /[^.,]/.test(after) : /[\p{L}\p{N}`$[\\(“‘]/u.test(after);
  const open = canOpen && startsWord && !(length > 1 ? /[\d.]/ : /[\p{L}\p{N}.)]/u).test(before);
  for (let count = 0; count < length; count++) {
    state.push('text', '', 0).content = '*';
    state.delimiters.push({ marker: 42, length, token: state.tokens.length - 1, end: -1, open, close: canClose });
  }
  state.pos += length;
  return true;
}

function inlineMaths(state: StateInline, silent: boolean): boolean {
  if (!state.src.startsWith('$$', state.pos)) return false;
  const [whole, tex = ''] = /^\$\$((?:\\.|[^$\\])+)\$\$(?!\$)/s.exec(state.src.slice(state.pos, state.posMax)) ?? [];
  if (!whole || !tex.trim() || state.src[state.pos - 1] === '$') return false;
  if (!silent) state.push('maths', '', 0).content = tex;
  state.pos += whole.length;
  return true;
}

/** Between two lines of `$$`, nothing is Markdown: a line of a sum may start with a minus. */
function blockMaths(state: StateBlock, first: number, end: number, silent: boolean): boolean {
  const isFence = (line: number) => state.getLines(line, line + 1, state.blkIndent, false).trim() === '$$';
  if (!isFence(first)) return false;
  let last = first + 1;
  while (last < end && !isFence(last)) last++;
  if (last >= end) return false;
  if (silent) return true;
  Object.assign(state.push('maths', '', 0), { content: state.getLines(first + 1, last, state.blkIndent, false) });
  state.line = last + 1;
  return true;
}

markdown.inline.ruler.before('emphasis', 'stars', literalStars);
markdown.inline.ruler.before('escape', 'maths', inlineMaths);
markdown.block.ruler.before('fence', 'maths', blockMaths, { alt: ['paragraph', 'list', 'blockquote'] });

Object.assign(markdown.renderer.rules, {
  table_open: () => '<div data-scrolls tabindex="0" role="group" aria-label="Table"><table>',
  table_close: () => '</table></div>',
  finished: (tokens: Token[], at: number) => tokens[at]?.content,
});

/** Maths that has a line to itself is displayed. */
function standsAlone(siblings: Token[], at: number): boolean {
  const isBreak = (token: Token | undefined) => !token || token.type.endsWith('break');
  return isBreak(siblings[at - 1]) && isBreak(siblings[at + 1]);
}

function plainOf(tokens: Token[]): string {
  const words = tokens.map(({ type, content, children, block }) => {
    if (type === 'image') return plainOf(children ?? []) || 'image';
    return (children ? plainOf(children) : content) + (block || type.endsWith('break') ? ' ' : '');
  });
  return words.join('');
}

export async function renderMarkdown(source: string): Promise<RenderedMarkdown> {
  // On one line, `1. ` and `> 5` are what an option says, and no list or quote.
  const isBlock = source.includes('\n');
  const tokens = isBlock ? markdown.parse(source, {}) : markdown.parseInline(source, {});
  const plain = plainOf(tokens).replace(/\s+/g, ' ').trim();
  const faults: string[] = [];
  let hasMaths = false;

  async function finish(token: Token, isDisplayed: boolean): Promise<string | undefined> {
    if (token.type === 'fence') {
      const code = await colour(token.content.trimEnd(), token.info.trim().split(/\s/)[0] || 'text', '');
      return `<div data-scrolls data-code tabindex="0" role="group" aria-label="Code">${code}</div>`;
    }
    if (token.type === 'maths') {
      const result = typeset(token.content, isDisplayed);
      if ('fault' in result) {
        faults.push(result.fault);
        return `<code>${escapeHtml(token.content)}</code>`;
      }
      hasMaths = true;
      return isDisplayed
        ? `<span data-scrolls tabindex="0" role="group" aria-label="Formula">${result.html}</span>`
        : result.html;
    }
    if (token.type === 'image') {
      const [address, alt] = [`${token.attrGet('src')}`, escapeHtml(plainOf(token.children ?? []))];
      const url = imageUrl(address);
      if (url) return `<img src="${url}" alt="${alt}">`;
      faults.push(`There is no image \`${address}\`. Upload it in the editor, or put it in the quiz's folder.`);
      return `[${alt || 'image'}]`;
    }
    // A link must not take a student out of an attempt.
    if (token.type === 'link_open') token.attrs?.push(['target', '_blank'], ['rel', 'noreferrer']);
    return undefined;
  }

  for (const [index, top] of tokens.entries()) {
    const siblings = top.children ?? [top];
    const canDisplay = isBlock && tokens[index - 1]?.type === 'paragraph_open';
    for (const [at, token] of siblings.entries()) {
      const content = await finish(token, !top.children || (canDisplay && standsAlone(siblings, at)));
      if (content !== undefined) Object.assign(token, { type: 'finished', content });
    }
  }
  return { html: markdown.renderer.render(tokens, markdown.options, {}), plain, isBlock, hasMaths, faults };
}
