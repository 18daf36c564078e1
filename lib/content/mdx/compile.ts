import { tmpdir } from 'node:os';
import type { Message } from 'esbuild';
import type { Root } from 'mdast';
import { bundleMDX } from 'mdx-bundler';
import remarkGfm from 'remark-gfm';
import { cachedByFile } from '../files.ts';
import { type LessonFile, readLessonFile } from '../lesson-file.ts';
import type { Parsed, Problem } from '../problem.ts';
import { type CodeExample, convertCodeBlocks, protectFenceOptions } from './code-blocks.ts';
import { requireDataOnly } from './data-only.ts';
import { collectReferences, type Reference } from './links.ts';
import { convertPrograms, type LessonProgram } from './programs.ts';
import { collectSections, convertChecklists, type Section } from './sections.ts';
import { lineOf, type Report } from './tree.ts';

interface Findings {
  sections: Section[];
  references: Reference[];
  examples: CodeExample[];
  programs: LessonProgram[];
}

export interface CompiledLesson extends Findings {
  /** For `getMDXComponent`, on the server. */
  code: string;
}

interface Compilation extends Parsed<CompiledLesson> {
  /** There for any lesson that parses, so that one mistake does not hide the others from the check. */
  findings?: Findings;
}

function analyse(tree: Root, report: Report): Findings {
  requireDataOnly(tree, report);
  const references = collectReferences(tree, report);
  const sections = collectSections(tree, report);
  const examples = convertCodeBlocks(tree, report);
  const programs = convertPrograms(tree, examples, report);
  convertChecklists(tree, report);
  return { sections, references, examples, programs };
}

function syntaxProblem(file: string, error: unknown): Problem {
  const [first] = (error as { errors?: Message[] }).errors ?? [];
  const reason: string = first?.detail?.cause?.reason ?? first?.text ?? String(error);
  // An unclosed tag has no location, but its text says where it opened.
  const line = Number(/\((\d+):\d+-\d+:\d+\)/.exec(reason)?.[1]) || first?.location?.line || 1;
  const advice = /acorn|expression|name|character/.test(reason)
    ? ' To show `{` or `<` as text, put it in backticks.'
    : '';
  return { file, line, message: `This is not valid MDX: ${reason}.${advice}` };
}

export async function compileLessonFile(file: string, lesson: LessonFile): Promise<Compilation> {
  const problems = [...lesson.problems];
  let findings: Findings | undefined;
  const inspect = () => (tree: Root) => {
    findings = analyse(tree, (node, message) => problems.push({ file, line: lineOf(node), message }));
    // Refused code must not reach esbuild, which would follow its imports.
    if (problems.length > 0) tree.children = [];
  };
  try {
    const { code } = await bundleMDX({
      source: protectFenceOptions(lesson.body),
      cwd: tmpdir(),
      // mdx-bundler's own front matter reader runs `---js` blocks. A delimiter that no text has turns it off.
      grayMatterOptions: () => ({ delimiters: '\uFFFD' }),
      mdxOptions: (options) => ({ ...options, remarkPlugins: [remarkGfm, inspect] }),
      esbuildOptions: (options) => ({ ...options, logLevel: 'silent' }),
    });
    if (findings && problems.length === 0) return { value: { ...findings, code }, findings, problems };
  } catch (error) {
    problems.push(syntaxProblem(file, error));
  }
  return { findings, problems: problems.sort((a, b) => a.line - b.line) };
}

/** Compiles a lesson.mdx, once for each version of the file. It never rejects. */
export const compileLesson = cachedByFile((file) => compileLessonFile(file, readLessonFile(file)));
