// Runs in a thread. Everything else asks `highlight`.
import { type BundledLanguage, bundledLanguages, createCssVariablesTheme, createHighlighter } from 'shiki';

const PLAIN = ['text', 'txt', 'plain', 'plaintext'];

// Colours are left to the style sheet, so one rendering serves both themes.
const theme = createCssVariablesTheme({ name: 'warren', variablePrefix: '--code-' });
let highlighter: ReturnType<typeof createHighlighter> | undefined;

const hasGrammar = (language: string): language is BundledLanguage => Object.hasOwn(bundledLanguages, language);

export const isKnownLanguage = (language: string) => hasGrammar(language) || PLAIN.includes(language);

function isListed(line: number, ranges: string): boolean {
  return ranges.split(',').some((range) => {
    const [first = 0, last = first] = range.split('-').map(Number);
    return line >= first && line <= last;
  });
}

export async function colour(code: string, language: string, mark: string): Promise<string> {
  highlighter ??= createHighlighter({ themes: [theme], langs: [] });
  const shiki = await highlighter;
  if (hasGrammar(language)) await shiki.loadLanguage(language);
  return shiki.codeToHtml(code, {
    lang: hasGrammar(language) ? language : 'text',
    theme: 'warren',
    tabindex: false,
    // The default limit can run out while a grammar is still compiling, which leaves a line half coloured.
    tokenizeTimeLimit: 0,
    tokenizeMaxLineLength: 2000,
    transformers: [
      {
        line(node, line) {
          if (isListed(line, mark)) node.properties['data-marked'] = '';
        },
      },
    ],
  });
}
