import { Parser } from 'htmlparser2';
import { Refusal } from '../../words/refusal.ts';
import { MAX_DEPTH } from './limits.ts';

/** An element that knows its line. Tags lose their namespace prefix, and no declared entity is ever expanded. */
export interface XmlNode {
  tag: string;
  attributes: Record<string, string | undefined>;
  children: XmlNode[];
  text: string;
  /** The content as it is written, if it has elements. HTML is meant to be escaped, but not every writer does so. */
  markup?: string;
  line: number;
  /** In characters of the file, tags included. */
  length: number;
}

const MAX_ELEMENTS = 300_000;

export function parseXml(xml: string): XmlNode {
  const root: XmlNode = { tag: '', attributes: {}, children: [], text: '', line: 1, length: xml.length };
  const open = [{ node: root, start: 0, contentStart: 0 }];
  let [line, counted, elements] = [1, 0, 0];
  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        for (; counted < parser.startIndex; counted++) if (xml[counted] === '\n') line++;
        const node = { tag: name.slice(name.indexOf(':') + 1), attributes, children: [], text: '', line, length: 0 };
        open.at(-1)?.node.children.push(node);
        if (open.push({ node, start: parser.startIndex, contentStart: parser.endIndex + 1 }) > MAX_DEPTH)
          throw new Refusal(`The XML is nested too deeply at line ${line}.`);
        if (++elements > MAX_ELEMENTS)
          throw new Refusal('The XML is too large to be one quiz. Export fewer at a time.');
      },
      ontext(text) {
        (open.at(-1)?.node ?? root).text += text;
      },
      onclosetag() {
        const closed = open.pop();
        if (!closed) return;
        closed.node.length = parser.endIndex - closed.start;
        if (closed.node.children.length > 0) closed.node.markup = xml.slice(closed.contentStart, parser.startIndex);
      },
    },
    { xmlMode: true },
  );
  parser.end(xml);
  return root;
}

/** The descendants with this tag, in order, leaving out all that lies inside `outside`. */
export function all(node: XmlNode | undefined, tag: string, outside?: string): XmlNode[] {
  const found: XmlNode[] = [];
  const search = ({ children }: XmlNode) => {
    for (const child of children) {
      if (child.tag === tag) found.push(child);
      else if (child.tag !== outside) search(child);
    }
  };
  if (node) search(node);
  return found;
}

export const first = (node: XmlNode | undefined, tag: string): XmlNode | undefined => all(node, tag)[0];

export const textOf = (node: XmlNode | undefined) => node?.text.trim() ?? '';

/** A value from the `qtimetadata` of an item, a quiz or a bank. */
export function metadata(node: XmlNode, label: string): string {
  const own = node.children.find(({ tag }) => tag === 'itemmetadata' || tag === 'qtimetadata');
  const field = all(own, 'qtimetadatafield').find((one) => textOf(first(one, 'fieldlabel')) === label);
  return textOf(first(field, 'fieldentry'));
}
