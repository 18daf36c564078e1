import type { Parent, Root } from 'mdast';
import { SKIP, visit } from 'unist-util-visit';
import { DEFAULT_RELEASE } from '../../broker/release-names.ts';
import { type Example, stepsOf } from '../../grader/example.ts';
import { isProgramFile } from '../../grader/story/plain-stories.ts';
import { sourceFilesSchema } from '../../sandbox/source.ts';
import type { CodeExample } from './code-blocks.ts';
import { EXAMPLE_PROPS, PREDICT_PROPS } from './components.ts';
import { propsOf } from './data-only.ts';
import { pythonTwins } from './python-twins.ts';
import { become, type Element, isElement, lineOf, type Report } from './tree.ts';

/** Something in a lesson that the reader can run. */
export interface LessonProgram {
  line: number;
  example: Example;
  /** What the lesson says that it prints. */
  output?: string;
  /** For a prediction. Exactly one must be what it prints. */
  options?: string[];
}

const ENDINGS: Record<string, string> = { js: 'js', javascript: 'js', ts: 'ts', typescript: 'ts', json: 'json' };

function blocksIn(node: Element, blocks: CodeExample[]): CodeExample[] {
  const [first, last] = [lineOf(node), node.position?.end.line ?? 0];
  return blocks.filter(({ line }) => line >= first && line <= last);
}

function fileOf({ title, language }: CodeExample): string {
  return title && /^[\w./-]+\.([cm]?[jt]s|json)$/.test(title) ? title : `main.${ENDINGS[language]}`;
}

/** `run` on a fence is short for an Example around the block, or around the tabs that it is in. */
function wrapRunnableBlocks(tree: Root, blocks: CodeExample[], report: Report): void {
  visit(tree, 'mdxJsxFlowElement', (node, index = 0, parent?: Parent) => {
    if (node.name === 'Example' || node.name === 'Predict') return SKIP;
    if (node.name !== 'CodeBlock' && node.name !== 'CodeTabs') return undefined;
    const lines = node.name === 'CodeTabs' ? node.children.map(lineOf) : [lineOf(node)];
    const marked = blocks.filter(({ line, run }) => run && lines.includes(line));
    if (marked.some(({ language }) => !isProgramFile(`.${ENDINGS[language]}`)))
      report(node, 'Only JavaScript and TypeScript can be marked `run`.');
    else if (marked.length > 0 && parent) {
      parent.children[index] = {
        type: 'mdxJsxFlowElement',
        name: 'Example',
        attributes: [],
        children: [node],
        position: node.position,
      };
    }
    return SKIP;
  });
}

function problemWith(example: Example, blockCount: number): string | undefined {
  const names = Object.keys(example.files);
  if (!names.some(isProgramFile)) return 'it needs a block of JavaScript or TypeScript.';
  if (names.length < blockCount) return 'each block needs a file name of its own, such as `title="send.js"`.';
  try {
    stepsOf(example);
  } catch (error) {
    return error instanceof Error ? error.message : String(error);
  }
  return sourceFilesSchema.safeParse(example.files).error?.issues[0]?.message;
}

/** Hands each Example and Predict its program, and lists them. The code blocks must have been converted. */
export function convertPrograms(tree: Root, blocks: CodeExample[], report: Report): LessonProgram[] {
  wrapRunnableBlocks(tree, blocks, report);
  const programs: LessonProgram[] = [];
  visit(tree, (node) => {
    if (!isElement(node) || (node.name !== 'Example' && node.name !== 'Predict')) return;
    const prediction = PREDICT_PROPS.safeParse(propsOf(node)).data;
    const props = node.name === 'Predict' ? prediction : EXAMPLE_PROPS.safeParse(propsOf(node)).data;
    if (!props) return;
    const own = blocksIn(node, blocks).filter(({ language }) => Object.hasOwn(ENDINGS, language));
    const files = Object.fromEntries(own.map((block) => [fileOf(block), `${block.code}\n`]));
    const { story, nodes = 1, release = DEFAULT_RELEASE } = props;
    const example = { files, python: pythonTwins(files, blocksIn(node, blocks)), story, nodes, release };
    const output = own.findLast((block) => block.output !== undefined)?.output;
    const problem =
      prediction && output !== undefined
        ? 'an `output` block would give the answer away.'
        : problemWith(example, own.length);
    if (problem) report(node, `In <${node.name}>, ${problem}`);
    else programs.push({ line: lineOf(node), example, output, options: prediction?.options });
    const asked = prediction && { question: prediction.question, options: prediction.options, why: prediction.why };
    become(node, node.name, { json: JSON.stringify({ example, prediction: asked }) }, node.children);
  });
  return programs;
}
