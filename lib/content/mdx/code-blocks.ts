import type { Code, Root } from 'mdast';
import { visit } from 'unist-util-visit';
import type { z } from 'zod';
import { isKnownLanguage } from '../colour.ts';
import { describeIssues } from '../schema-issues.ts';
import { CODE_OPTIONS, DIAGRAM_OPTIONS } from './components.ts';
import { become, isElement, lineOf, type Report } from './tree.ts';

/** A fenced block of code, with the `output` block that follows it, if any. */
export interface CodeExample extends z.infer<typeof CODE_OPTIONS> {
  language: string;
  code: string;
  output?: string;
  line: number;
}

const TAB_NAMES: Record<string, string> = {
  js: 'Node',
  javascript: 'Node',
  ts: 'Node',
  typescript: 'Node',
  py: 'Python',
  python: 'Python',
  go: 'Go',
  java: 'Java',
};

/** Stands for a backtick while Markdown is parsed. `readText` lets no text hold it. */
const BACKTICK = '\uFFFD';

/** Markdown sees no fence in a line with later backticks, yet a caption should be able to name `code`. */
export function protectFenceOptions(source: string): string {
  const fenceWithOptions = /^([ \t>]*`{3,}[\w+#-]+ [^`\n"]*=")(.*)$/gm;
  return source.replace(fenceWithOptions, (_, start, options) => start + options.replaceAll('`', BACKTICK));
}

function optionsOf<Options>(node: Code, schema: z.ZodType<Options>, report: Report): Options | undefined {
  const words = (node.meta ?? '').matchAll(/([^\s=]+)(?:=(?:"([^"]*)"|'([^']*)'|(\S*)))?/g);
  const given = Object.fromEntries(Array.from(words, ([, name, ...values]) => [name, values.join('') || true]));
  const { data, error } = schema.safeParse(given, { reportInput: true });
  for (const { message } of error ? describeIssues(error, 'This') : []) report(node, `On this code fence, ${message}`);
  return data;
}

function exampleOf(node: Code, output: string | undefined, inTabs: boolean, report: Report) {
  const language = node.lang?.toLowerCase() ?? 'text';
  if (!isKnownLanguage(language)) report(node, `\`${language}\` is not a known language. Use \`text\` for plain text.`);
  const options = optionsOf(node, CODE_OPTIONS, report);
  const tab = options?.tab ?? (inTabs ? (TAB_NAMES[language] ?? language) : undefined);
  return { ...options, tab, language, code: node.value, output };
}

/** Turns fences into CodeBlock and Diagram, and lists the code. */
export function convertCodeBlocks(tree: Root, report: Report): CodeExample[] {
  const examples: CodeExample[] = [];
  visit(tree, 'code', (node) => {
    node.meta = node.meta?.replaceAll(BACKTICK, '`');
    node.value = node.value.replaceAll(BACKTICK, '`');
  });
  visit(tree, 'code', (node, index = 0, parent) => {
    if (node.lang === 'mermaid') {
      become(node, 'Diagram', { ...optionsOf(node, DIAGRAM_OPTIONS, report), source: node.value });
    } else if (node.lang === 'output') {
      report(node, 'An `output` block goes straight after the code that prints it. Use `text` elsewhere.');
    } else if (parent) {
      const next = parent.children[index + 1];
      const output = next?.type === 'code' && next.lang === 'output' ? next.value : undefined;
      if (output !== undefined) parent.children.splice(index + 1, 1);
      const example = exampleOf(node, output, isElement(parent) && parent.name === 'CodeTabs', report);
      examples.push({ ...example, line: lineOf(node) });
      become(node, 'CodeBlock', example);
    }
  });
  visit(tree, 'mdxJsxFlowElement', (node) => {
    if (node.name !== 'CodeTabs') return;
    const tabs = node.children.map((child) => examples.find(({ line }) => line === lineOf(child))?.tab);
    if (new Set(tabs).size < tabs.length || tabs.includes(undefined)) {
      report(node, 'Each block in <CodeTabs> must be code with a name of its own, such as `tab="Spring"`.');
    }
    become(node, 'CodeTabs', { tabs: tabs.join('\n') }, node.children);
  });
  return examples;
}
