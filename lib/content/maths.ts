import katex from 'katex';

const MAX_FORMULA_CHARACTERS = 2000;
/** These can make a short formula into millions of boxes. */
const UNBOUNDED = /\\([egx]?def|(new|renew|provide)command|(future)?let)(?![a-zA-Z])|align(ed)?at/;

const OPTIONS = { strict: 'ignore', trust: false, maxSize: 30 } as const;

/** HTML for the eye, with MathML for screen readers. It needs the style sheet at `mathsStyles`. */
export function typeset(tex: string, displayMode: boolean): { html: string } | { fault: string } {
  const refused = (why: string) => ({ fault: `The maths \`${tex.trim().slice(0, 60)}\` cannot be shown. ${why}` });
  if (tex.length > MAX_FORMULA_CHARACTERS) return refused('A formula can have at most 2,000 characters.');
  if ([tex, tex.replace(/%.*|\s/g, '')].some((spelling) => UNBOUNDED.test(spelling))) {
    return refused('A formula cannot define commands or use `alignat`.');
  }
  try {
    return { html: katex.renderToString(tex, { ...OPTIONS, displayMode }) };
  } catch (error) {
    return refused(error instanceof katex.ParseError ? `${error.rawMessage}.` : 'It is nested too deeply.');
  }
}
