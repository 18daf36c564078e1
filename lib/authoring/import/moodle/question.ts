import type { Replies, Weighted } from '../build.ts';
import { type Note, tooManyAnswers } from '../collector.ts';
import type { FindFile } from '../images.ts';
import { MAX_ANSWERS } from '../limits.ts';
import type { Context } from '../markdown.ts';
import { textOf, type XmlNode } from '../xml.ts';
import { moodleText } from './text.ts';

/** What Moodle's form fills in by itself. Warren says the same in its own words. */
const USUAL_REPLY = /^Your answer is (correct|partially correct|incorrect)\.$/;

export const childrenOf = (node: XmlNode | undefined, tag: string) =>
  node?.children.filter((one) => one.tag === tag) ?? [];
export const childOf = (node: XmlNode | undefined, tag: string): XmlNode | undefined => childrenOf(node, tag)[0];

/** What an element says, itself or in its `<text>`. */
export function valueIn(node: XmlNode | undefined): string {
  const text = childOf(node, 'text');
  return text?.markup?.trim() ?? textOf(text ?? node);
}

function fileIn(node: XmlNode | undefined, path: string): Uint8Array | undefined {
  const isWanted = ({ attributes }: XmlNode) => `@@PLUGINFILE@@${attributes.path ?? '/'}${attributes.name}` === path;
  const file = childrenOf(node, 'file').find(isWanted);
  return file && Buffer.from(file.text, 'base64');
}

/** One `<question>` of Moodle XML. */
export class MoodleQuestion {
  /** Changes each text before it is read. */
  prepare = (source: string) => source;

  constructor(
    readonly node: XmlNode,
    readonly note: Note,
    private readonly contextWith: (find: FindFile) => Context,
  ) {}

  value(tag: string): string {
    return valueIn(childOf(this.node, tag));
  }

  /** Moodle writes some as `true` and some as `1`. */
  flag(tag: string): boolean | undefined {
    return this.value(tag) ? /^(true|1)$/.test(this.value(tag)) : undefined;
  }

  /** Markdown. An element without a format has that of the question's text. */
  text(node: XmlNode | undefined, source = valueIn(node)): string {
    const format = node?.attributes.format ?? childOf(this.node, 'questiontext')?.attributes.format ?? 'html';
    return moodleText(
      this.prepare(source),
      format,
      this.contextWith((path) => fileIn(node, path)),
    );
  }

  textIn(tag: string, holder = this.node): string | undefined {
    return this.text(childOf(holder, tag)) || undefined;
  }

  entries(tag: string): XmlNode[] {
    const entries = childrenOf(this.node, tag);
    if (entries.length > MAX_ANSWERS) throw tooManyAnswers();
    return entries;
  }

  /** `text` is as it was typed. */
  answers(): (Weighted & { node: XmlNode })[] {
    return this.entries('answer').map((node) => ({
      node,
      text: valueIn(node),
      weight: Number(node.attributes.fraction) / 100 || 0,
      feedback: this.textIn('feedback', node),
    }));
  }

  replies(): Replies {
    const [ifRight, ifPartly, ifWrong] = ['correct', 'partiallycorrect', 'incorrect']
      .map((kind) => this.textIn(`${kind}feedback`))
      .map((text) => (USUAL_REPLY.test(text ?? '') ? undefined : text));
    return { ifRight, ifPartly, ifWrong };
  }
}
