// A question's text on its way to a page.

/** Markdown that the server has rendered. */
export interface Rich {
  html: string;
  /** For places that can hold no markup. */
  plain: string;
  /** Whether it has paragraphs, lists or the like of its own. */
  isBlock?: boolean;
  /** The address of the style sheet that its maths needs. */
  styles?: string;
}

/** In a string, `backticks` mark code and nothing else is markup. */
export type Text = string | Rich;

export const plainOf = (text: Text) => (typeof text === 'string' ? text.replace(/`([^`]+)`/g, '$1') : text.plain);

const MARKUP =
  /`[^`]+`|\\([!-/:-@[-`{-~])|\$\$([^$]+)\$\$|(!?)\[([^[\]]*)\]\([^()]*\)|(?<![\w.*])(\*\*?)([^\s.*'"][^*\n]*)\5/g;

/** Roughly what Markdown says, on one line, with its backticks kept. It needs no parser, so any page can make a list. */
export function withoutMarkdown(markdown: string): string {
  return markdown
    .replace(/^ *```.*$/gm, '')
    .replace(MARKUP, (code, escaped, maths, bang, label, _stars, stressed) =>
      bang ? `[${label || 'image'}]` : (escaped ?? maths ?? label ?? stressed ?? code),
    )
    .replace(/\s+/g, ' ')
    .trim();
}

/** A text of this question for a list, a menu or a record. */
export const summaryOf = ({ format, prompt }: { format?: string; prompt: string }, text = prompt) =>
  format === 'markdown' ? withoutMarkdown(text) : text;
