// The HTML of an LMS's editor, as a question's Markdown.
import { Parser } from 'htmlparser2';
import { escapeMarkdown } from '../../quiz/markdown-escape.ts';
import { Skip } from './collector.ts';
import { MAX_DEPTH } from './limits.ts';
import { type Context, codeBlock, codeSpan, image, maths, withMaths } from './markdown.ts';

/** An open element, with what has been written of its content. */
interface Element {
  tag: string;
  attributes: Record<string, string | undefined>;
  text: string;
  /** A list's items, a table's rows or a row's cells. */
  parts: string[];
}

const BLOCK = /^(p|div|br|hr|dt|dd|section|figure|figcaption|caption|h[1-6])$/;
const CODE = /^(code|tt|kbd|samp|pre)$/;
const UNSEEN = /^(script|style|svg|audio|video|iframe|object|embed)$/;
const MARKS = new Map(Object.entries({ b: '**', strong: '**', u: '**', i: '*', em: '*', s: '~~', del: '~~' }));
const SMALL = {
  sup: { mark: '^', letters: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ' },
  sub: { mark: '\\_', letters: '₀₁₂₃₄₅₆₇₈₉₊₋ₙ' },
};
/** An editor may break a line inside maths. */
const OPEN_MATHS = /\\[([](?![\s\S]*\\[)\]])|^(?:[^$]*\$\$[^$]*\$\$)*[^$]*\$\$[^$]*$/;

const block = (text: string) => `\n\n${text}\n\n`;
const oneLine = (text: string) => text.replace(/\s+/g, ' ').trim();

/** One blank line between blocks, and no stray spaces, but for those of code and of lists. */
const tidy = (text: string) =>
  text
    .split(/(^ *`{3,}[\w+#-]*\n[\s\S]*?\n *`{3,}$)/m)
    .map((part, at) => (at % 2 === 1 ? part : part.replace(/ *\n( *\n)+( (?! ))?/g, '\n\n')))
    .join('')
    .trim();

/** Markdown sees no emphasis that starts or ends with punctuation, or that touches other stars. */
function stressed(text: string, mark: string, before: string): string {
  const [, lead = '', words = '', tail = ''] = /^([ "'(“‘,.:;!?]{0,9})(.*?)([ "'”’,.:;!?]{0,9})$/.exec(text) ?? [];
  const isStuck = (mark === '*' ? /[\p{L}\p{N}.)*]$/u : /[\d.*]$/).test((before + lead).slice(-2));
  return !words.trim() || isStuck ? text : lead + mark + words + mark + tail;
}

function small(text: string, { mark, letters }: (typeof SMALL)['sup']): string {
  const shrunk = Array.from(text.replaceAll('\\', '').trim(), (one) => letters['0123456789+-n'.indexOf(one)]);
  return shrunk.includes(undefined) ? mark + (text.length > 1 ? `(${text})` : text) : shrunk.join('');
}

function list({ tag, parts, attributes }: Element): string {
  const first = Number.parseInt(attributes.start ?? '', 10) || 1;
  const items = parts.map((item, at) => {
    const mark = tag === 'ol' ? `${first + at}. ` : '- ';
    return mark + item.replace(/\n(?=.)/g, `\n${' '.repeat(mark.length)}`);
  });
  return items.join('\n');
}

function table(rows: string[]): string {
  const widthOf = (row: string) => row.split(/(?<!\\)\|/).length;
  const width = rows.reduce((most, row) => Math.max(most, widthOf(row)), 0);
  const [head, ...body] = rows.map((row) => `| ${row}${' |'.repeat(width - widthOf(row) + 1)}`);
  return head ? [head, `|${' --- |'.repeat(width)}`, ...body].join('\n') : '';
}

class HtmlReader {
  private readonly root: Element = { tag: '', attributes: {}, text: '', parts: [] };
  private readonly open = [this.root];
  /** The parser hands text over in pieces, and maths must be seen whole. */
  private pending = '';

  constructor(private readonly context: Context) {}

  read(html: string): string {
    const parser = new Parser({
      onopentag: (tag, attributes) => this.begin(tag, attributes),
      ontext: (text) => {
        this.pending += text;
      },
      onclosetag: () => this.end(),
    });
    parser.end(html);
    this.flush();
    return tidy(this.root.text);
  }

  private get current(): Element {
    return this.open.at(-1) ?? this.root;
  }

  private nearest(tags: RegExp): Element | undefined {
    return this.open.findLast(({ tag }) => tags.test(tag));
  }

  private flush(): void {
    const { pending, current } = this;
    this.pending = '';
    if (this.nearest(CODE) || current.tag === 'annotation') current.text += pending.replaceAll('\u00a0', ' ');
    else this.write(withMaths(pending.replace(/\s+/g, ' '), this.context.note));
  }

  private write(text: string): void {
    const { current } = this;
    current.text += current.text.endsWith(' ') && !this.nearest(CODE) ? text.replace(/^ /, '') : text;
  }

  private begin(tag: string, attributes: Element['attributes']): void {
    if (this.open.length > MAX_DEPTH) throw new Skip('its HTML is nested too deeply.');
    const isInMaths = tag === 'br' && !this.nearest(CODE) && OPEN_MATHS.test(this.pending.slice(-2000));
    if (isInMaths) this.pending += ' ';
    else this.flush();
    this.open.push({ tag: isInMaths ? '' : tag, attributes, text: '', parts: [] });
  }

  private end(): void {
    if (this.current.tag) this.flush();
    const element = this.open.length > 1 ? this.open.pop() : undefined;
    if (element?.tag) this.write(this.nearest(CODE) ? this.inCode(element) : this.markdownOf(element));
  }

  private inCode({ tag, text, attributes }: Element): string {
    if (tag === 'code') this.current.attributes.class ??= attributes.class;
    return BLOCK.test(tag) ? `${text}\n` : text;
  }

  /** Hands a part to the list or table that it belongs to. One that is astray stays text. */
  private partOf(holders: RegExp, text: string): string {
    return this.nearest(holders)?.parts.push(text) ? '' : block(text);
  }

  private markdownOf(element: Element): string {
    const { tag, text, parts, attributes } = element;
    const { note } = this.context;
    const mark = MARKS.get(tag);
    if (mark)
      return this.open.some((one) => MARKS.get(one.tag) === mark) ? text : stressed(text, mark, this.current.text);
    if (UNSEEN.test(tag)) {
      if (tag !== 'script' && tag !== 'style')
        note('Embedded media cannot be carried over. Check that the question stands without it.');
      return '';
    }
    if (tag === 'pre' || (CODE.test(tag) && text.trim().includes('\n'))) {
      const code = text.replace(/^\n+/, '').trimEnd();
      if (this.nearest(/^t[dh]$/)) return codeSpan(oneLine(code));
      return code && block(codeBlock(code, /\blanguage-([\w+#-]+)/.exec(attributes.class ?? '')?.[1]));
    }
    if (CODE.test(tag)) return codeSpan(oneLine(text));
    switch (tag) {
      case 'img': {
        const tex = attributes['data-equation-content'];
        return tex ? maths(tex, note) : image(attributes.src ?? '', attributes.alt ?? '', this.context);
      }
      case 'a':
        return this.link(text, attributes.href ?? '');
      case 'sup':
      case 'sub':
        return small(text, SMALL[tag]);
      case 'annotation':
        if (attributes.encoding === 'application/x-tex') this.nearest(/^math$/)?.parts.push(text);
        return '';
      case 'math':
        if (!parts[0]) note('A formula in MathML became plain text.');
        return parts[0] ? maths(parts[0], note) : text;
      case 'li':
        return this.partOf(/^[ou]l$/, tidy(text));
      case 'ul':
      case 'ol':
        return block(text) + block(list(element));
      case 'td':
      case 'th':
        if (Number(attributes.colspan) > 1 || Number(attributes.rowspan) > 1)
          note('A table’s merged cells were split.');
        return this.partOf(/^tr$/, oneLine(text).replace(/(?<!\\)\|/g, '\\|'));
      case 'tr':
        return text + this.partOf(/^table$/, parts.join(' | '));
      case 'table':
        return block(text) + block(table(parts));
      case 'blockquote':
        return block(tidy(text).replace(/^/gm, '> '));
      default:
        return BLOCK.test(tag) ? block(/^h\d$/.test(tag) ? stressed(text, '**', '') : text) : text;
    }
  }

  private link(text: string, address: string): string {
    if (!/^(https?:\/\/|mailto:)/i.test(address)) {
      if (address) this.context.note('A link into the old course cannot be carried over.');
      return text;
    }
    const safe = address.replace(/[\s()<>\\]/g, (one) => `%${one.charCodeAt(0).toString(16).padStart(2, '0')}`);
    return `[${oneLine(text) || escapeMarkdown(address)}](${safe})`;
  }
}

export const fromHtml = (html: string, context: Context) => new HtmlReader(context).read(html);
