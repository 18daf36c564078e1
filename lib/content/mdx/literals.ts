import type { Node } from 'estree';
import type { MdxJsxAttribute } from 'mdast-util-mdx';

export const NOT_LITERAL = Symbol('not literal');

function evaluate(node: Node | null | undefined): unknown {
  switch (node?.type) {
    case 'Literal':
      return 'regex' in node || 'bigint' in node ? NOT_LITERAL : node.value;
    case 'TemplateLiteral':
      return node.expressions.length === 0 ? node.quasis[0]?.value.cooked : NOT_LITERAL;
    case 'UnaryExpression': {
      const value = evaluate(node.argument);
      return node.operator === '-' && typeof value === 'number' ? -value : NOT_LITERAL;
    }
    case 'ArrayExpression': {
      const items = node.elements.map(evaluate);
      return items.includes(NOT_LITERAL) ? NOT_LITERAL : items;
    }
    default:
      return NOT_LITERAL;
  }
}

/** A prop's value when it is text, a number, true or false, or a list of those. Nothing is run to find out. */
export function literalValue({ value }: MdxJsxAttribute): unknown {
  if (value === null || value === undefined) return true;
  if (typeof value === 'string') return value;
  const [statement, ...others] = value.data?.estree?.body ?? [];
  const single = statement?.type === 'ExpressionStatement' && others.length === 0;
  return single ? evaluate(statement.expression) : NOT_LITERAL;
}
