// HTML and Markdown, brought down to a quiz's plain text with `backticks`.
import { Parser } from 'htmlparser2';
import { type Note, Skip } from './collector.ts';
import { MAX_DEPTH } from './limits.ts';

export interface RichText {
  text: string;
  code?: string;
  language?: string;
}

const BLOCKS = /^(p|div|br|li|ul|ol|tr|table|blockquote|h[1-6]|hr|dt|dd)$/;
const INLINE_CODE = /^(code|tt|kbd|samp)$/;
const MEDIA = /^(img|audio|video|iframe|object|embed|svg)$/;
const UNSEEN = /^(script|style|svg|annotation)$/;
const PREFIXES = new Map(Object.entries({ sup: '^', sub: '_', li: '• ' }));

const paragraphs = (text: string) =>
  text
    .split('\n')
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter(Boolean)
    .join('\n\n')
    .replace(/^•\n\n/gm, '• ');

/** With `keepsCode`, `<pre>` blocks become the question's code. Elsewhere they stay in the text. */
export function fromHtml(html: string, note: Note, keepsCode = false): RichText {
  const open: { tag: string; after: string }[] = [];
  const blocks: string[] = [];
  let text = '';
  const within = (pattern: RegExp) => open.some(({ tag }) => pattern.test(tag));
  const write = (more: string) => {
    if (keepsCode && within(/^pre$/)) blocks.push((blocks.pop() ?? '') + more);
    else text += more;
  };
  const parser = new Parser({
    onopentag(tag, { alt, href = '' }) {
      if (open.length > MAX_DEPTH) throw new Skip('its HTML is nested too deeply.');
      const isQuoted =
        !within(/^pre$/) && !within(INLINE_CODE) && (INLINE_CODE.test(tag) || (tag === 'pre' && !keepsCode));
      if (tag === 'pre' && keepsCode) blocks.push('');
      if (MEDIA.test(tag))
        note(
          `${tag === 'img' ? 'An image' : 'Embedded media'} cannot be carried over. Check that the question stands without it.`,
        );
      if (tag === 'table') note('A table became lines of text.');
      if (tag === 'math') note('A formula became plain text.');
      if (tag === 'a' && href && !/^https?:/.test(href)) note('A link into the old course cannot be carried over.');
      if (BLOCKS.test(tag) || tag === 'pre') write('\n');
      write((isQuoted ? '`' : '') + (PREFIXES.get(tag) ?? '') + (tag === 'img' ? `[${alt || 'image'}]` : ''));
      const link = tag === 'a' && /^https?:/.test(href) ? ` (${href})` : '';
      const gap = /^t[dh]$/.test(tag) ? ' | ' : BLOCKS.test(tag) && !within(/^pre$/) ? '\n' : '';
      open.push({ tag, after: (isQuoted ? '`' : '') + link + gap });
    },
    ontext(more) {
      if (!within(UNSEEN)) write(keepsCode && within(/^pre$/) ? more : more.replace(/\s+/g, ' '));
    },
    onclosetag: () => write(open.pop()?.after ?? ''),
  });
  parser.end(html);
  const code = blocks.map((block) => block.replaceAll('\u00a0', ' ').replace(/^\n+/, '').trimEnd()).join('\n\n');
  return { text: paragraphs(text), ...(code && { code: `${code}\n` }) };
}

export function fromMarkdown(markdown: string, note: Note, keepsCode = false): RichText {
  const blocks: string[] = [];
  let language: string | undefined;
  const text = markdown.replace(/^```(\w*)\n((?:(?!```)[\s\S])*?)\n```$/gm, (_, name: string, code: string) => {
    if (!keepsCode) return `\`${code}\``;
    language ??= name || undefined;
    blocks.push(code);
    return '';
  });
  if (text.includes('![')) note('An image cannot be carried over. Check that the question stands without it.');
  if (/\*\*\w|\]\(http/.test(text)) note('Markdown other than code stays as it was typed.');
  return { text: text.trim(), ...(blocks.length > 0 && { code: `${blocks.join('\n\n')}\n`, language }) };
}
