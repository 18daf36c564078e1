import type { Nodes, RootContent } from 'mdast';
import type { MdxJsxFlowElement, MdxJsxTextElement } from 'mdast-util-mdx';

export type Element = MdxJsxFlowElement | MdxJsxTextElement;

export type Report = (node: { position?: Nodes['position'] }, message: string) => void;

export const lineOf = (node: { position?: Nodes['position'] }) => node.position?.start.line ?? 1;

export const isElement = (node: Nodes): node is Element =>
  node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement';

/** Turns a node, in place, into a use of one of the platform's components. */
export function become(
  node: RootContent,
  name: string,
  props: Record<string, string | boolean | undefined>,
  children: RootContent[] = [],
): void {
  const attributes = Object.entries(props)
    .filter(([, value]) => value !== undefined && value !== false)
    .map(([prop, value]) => ({ type: 'mdxJsxAttribute', name: prop, value: value === true ? null : value }));
  Object.assign(node, { type: 'mdxJsxFlowElement', name, attributes, children });
}
