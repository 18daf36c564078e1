// Runs in a thread. Everything else asks `compileLesson`.
import { tmpdir } from 'node:os';
import type { Message } from 'esbuild';
import type { Root } from 'mdast';
import { bundleMDX } from 'mdx-bundler';
import remarkGfm from 'remark-gfm';
import { visit } from 'unist-util-visit';
import { firstProblems, type Problem } from '../problem.ts';
import { type CodeExample, convertCodeBlocks, protectFenceOptions } from './code-blocks.ts';
import { requireDataOnly } from './data-only.ts';
import { collectReferences, type Reference } from './links.ts';
import { convertMaths, remarkMaths } from './maths.ts';
import { convertPrograms, type LessonProgram } from './programs.ts';
import { collectSections, convertChecklists, type Section } from './sections.ts';
import { convertSteps, type Step } from './steps.ts';
import { lineOf, type Report } from './tree.ts';

export interface Findings {
  sections: Section[];
  steps: Step[];
  references: Reference[];
  examples: CodeExample[];
  programs: LessonProgram[];
  diagrams: { source: string; line: number }[];
}

type Fault = Omit<Problem, 'file'>;

export interface Bundled {
  /** For `getMDXComponent`, on the server. It is there exactly when there are no faults. */
  code?: string;
  findings?: Findings;
  faults: Fault[];
}

function diagramsIn(tree: Root): Findings['diagrams'] {
  const diagrams: Findings['diagrams'] = [];
  visit(tree, 'code', (node) => {
    if (node.lang === 'mermaid') diagrams.push({ source: node.value, line: lineOf(node) });
  });
  return diagrams;
}

function analyse(tree: Root, report: Report): Findings {
  requireDataOnly(tree, report);
  const references = collectReferences(tree, report);
  const sections = collectSections(tree, report);
  const diagrams = diagramsIn(tree);
  const examples = convertCodeBlocks(tree, report);
  const programs = convertPrograms(tree, examples, report);
  convertChecklists(tree, report);
  convertMaths(tree, report);
  return { sections, references, examples, programs, diagrams, steps: convertSteps(tree) };
}

function syntaxFault(error: unknown): Fault {
  const [first] = (error as { errors?: Message[] }).errors ?? [];
  const reason: string = first?.detail?.cause?.reason ?? first?.text ?? String(error);
  // An unclosed tag has no location, but its text says where it opened.
  const line = Number(/\((\d+):\d+-\d+:\d+\)/.exec(reason)?.[1]) || first?.location?.line || 1;
  const advice = /acorn|expression|name|character/.test(reason)
    ? ' To show `{` or `<` as text, put it in backticks.'
    : '';
  return { line, message: `This is not valid MDX: ${reason}.${advice}` };
}

export async function bundleBody(body: string): Promise<Bundled> {
  const faults: Fault[] = [];
  let findings: Findings | undefined;
  const inspect = () => (tree: Root) => {
    findings = analyse(tree, (node, message) => faults.push({ line: lineOf(node), message }));
    // Refused code must not reach esbuild, which would follow its imports.
    if (faults.length > 0) tree.children = [];
  };
  const source = protectFenceOptions(body);
  try {
    const { code } = await bundleMDX({
      source,
      cwd: tmpdir(),
      // mdx-bundler's own front matter reader runs `---js` blocks. A delimiter that no text has turns it off.
      grayMatterOptions: () => ({ delimiters: '\uFFFD' }),
      mdxOptions: (options) => ({ ...options, remarkPlugins: [remarkGfm, remarkMaths(source), inspect] }),
      esbuildOptions: (options) => ({ ...options, logLevel: 'silent' }),
    });
    if (faults.length === 0) return { code, findings, faults };
  } catch (error) {
    faults.push(syntaxFault(error));
  }
  return { findings, faults: firstProblems(faults.sort((a, b) => a.line - b.line)) };
}
