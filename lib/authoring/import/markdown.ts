// Every reader gives Markdown. A question that needs none of it is turned back into plain text at the end.
import { typeset } from '../../content/maths.ts';
import { escapeMarkdown } from '../../quiz/markdown-escape.ts';
import type { Note } from './collector.ts';

/** What the text of one question is read with. */
export interface Context {
  note: Note;
  /** The address that a question shows an image by, if the file holds the image. */
  image(source: string): string | undefined;
}

const CODE_SPAN = /(`[^`\n]+`)/;
/** The three ways in which Moodle and Canvas mark TeX. */
const MATHS = /\\\((.{1,2000}?)\\\)|\\\[(.{1,2000}?)\\\]|\$\$(.{1,2000}?)\$\$/gs;

/** Changes the parts that `pattern`, which has one group, does not match. */
const outside = (text: string, pattern: RegExp, change: (part: string) => string) =>
  text
    .split(pattern)
    .map((part, at) => (at % 2 === 0 ? change(part) : part))
    .join('');

const ticksAround = (code: string, least: number) =>
  '`'.repeat((code.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length + 1), least));

export function codeSpan(code: string): string {
  const [ticks, pad] = [ticksAround(code, 1), code.includes('`') ? ' ' : ''];
  return code && ticks + pad + code + pad + ticks;
}

export const codeBlock = (code: string, language = '') =>
  `${ticksAround(code, 3)}${language}\n${code}\n${ticksAround(code, 3)}`;

export function maths(written: string, note: Note): string {
  const tex = written.replace(/\s+/g, ' ').trim();
  const result = typeset(tex.replace(/\p{Co}/gu, ''), false);
  if (!('fault' in result) && !/(?<!\\)\$/.test(tex)) return tex && `$$${tex}$$`;
  note(`The maths "${tex.slice(0, 60)}" cannot be shown, so it was kept as code.`);
  return codeSpan(tex);
}

/** Text in which only maths is markup. `rest` writes what lies around it. */
export function withMaths(text: string, note: Note, rest = escapeMarkdown): string {
  let [written, from] = ['', 0];
  for (const { 0: whole, 1: inline, 2: bracketed, 3: dollars = '', index } of text.matchAll(MATHS)) {
    const gap = inline === undefined ? '\n\n' : '';
    written += rest(text.slice(from, index)) + gap + maths(inline ?? bracketed ?? dollars, note) + gap;
    from = index + whole.length;
  }
  return written + rest(text.slice(from));
}

export function image(source: string, description: string, { image }: Context): string {
  const [address, alt] = [image(source), escapeMarkdown(description.replace(/\s+/g, ' ').trim())];
  if (address) return `![${alt}](${address})`;
  return `\\[${alt || 'image'}\\]`;
}

/** Plain text, in which `backticks` mark code. */
export const fromPlain = (text: string, note: Note) => outside(text, CODE_SPAN, (part) => withMaths(part, note)).trim();

/** Undefined if plain text cannot say the same. */
export function toPlain(markdown: string): string | undefined {
  const plain = markdown.replace(/\\(.)|`[^`\n]+`/g, (code, escaped) => escaped ?? code);
  return outside(plain, CODE_SPAN, escapeMarkdown) === markdown ? plain : undefined;
}

/** Moodle's Markdown, which also has headings, HTML, and its own marks for maths and images. */
export function fromMarkdown(markdown: string, context: Context): string {
  const prose = (part: string) => {
    if (/<\/[a-z]+>|<(br|img)\b/i.test(part)) context.note('HTML inside Markdown is shown as it was typed.');
    return part
      .replace(/^#{1,6} +(.+)$/gm, '**$1**')
      .replace(/!\[([^[\]]*)\]\(([^()\s]+)[^()]{0,200}\)/g, (_, alt, source) => image(source, alt, context));
  };
  return outside(markdown, /(^```[\w+#-]*\n[\s\S]*?\n```$|`[^`\n]+`)/m, (part) =>
    withMaths(part, context.note, prose),
  ).trim();
}

/** A prompt that ends with its only block of code has that as its `code`. */
export function liftCode(prompt: string): { prompt: string; code?: string; language?: string } {
  const [before = '', block = '', after, ...more] = prompt.split(/^```/m);
  const [language, ...lines] = block.split('\n');
  if (!before.trim() || after !== '' || more.length > 0) return { prompt };
  return { prompt: before.trim(), code: lines.join('\n'), language: language || 'text' };
}
