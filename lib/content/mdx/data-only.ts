// The guard that makes a lesson data: after it, the tree holds no code but literal props of known components.
import type { Nodes, Root } from 'mdast';
import { visit } from 'unist-util-visit';
import { describeIssues } from '../schema-issues.ts';
import { COMPONENTS, type ComponentRule } from './components.ts';
import { literalValue, NOT_LITERAL } from './literals.ts';
import { type Element, isElement, type Report } from './tree.ts';

const RULES = new Map<string, ComponentRule>(Object.entries(COMPONENTS));

const isExpression = (node: Nodes) => node.type === 'mdxFlowExpression' || node.type === 'mdxTextExpression';
const isComment = (node: Nodes) => isExpression(node) && node.data?.estree?.body.length === 0;

export function propsOf(element: Element): Record<string, unknown> {
  const named = element.attributes.filter((attribute) => attribute.type === 'mdxJsxAttribute');
  return Object.fromEntries(named.map((attribute) => [attribute.name, literalValue(attribute)]));
}

function checkProps(element: Element, rule: ComponentRule, report: Report): void {
  const refused = element.attributes.filter(
    (attribute) =>
      attribute.type !== 'mdxJsxAttribute' ||
      literalValue(attribute) === NOT_LITERAL ||
      !Object.hasOwn(rule.props.shape, attribute.name),
  );
  const known = Object.keys(rule.props.shape).map((name) => `\`${name}="…"\``);
  const allowed = known.length > 0 ? `only ${known.join(' and ')}, with literal values` : 'no props';
  for (const attribute of refused) report(attribute, `<${element.name}> takes ${allowed}.`);
  const { error } = rule.props.safeParse(propsOf(element), { reportInput: true });
  if (!error || refused.length > 0) return;
  for (const { message } of describeIssues(error, 'This')) report(element, `In <${element.name}>, ${message}`);
}

function checkChildren({ name, children, position }: Element, { holds }: ComponentRule, report: Report): void {
  const types: string[] = children.filter((child) => !isComment(child)).map((child) => child.type);
  if (holds === 'nothing' && types.length > 0) report({ position }, `<${name} /> holds nothing. Close it with \`/>\`.`);
  if (holds === 'list' && types.join() !== 'list') report({ position }, `<${name}> holds one list and nothing else.`);
  if (holds === 'code' && (types.length === 0 || types.some((type) => type !== 'code'))) {
    report({ position }, `<${name}> holds code blocks and nothing else.`);
  }
}

function checkElement(element: Element, report: Report): void {
  const rule = RULES.get(element.name ?? '');
  if (!rule) {
    const names = [...RULES.keys()].join(', ');
    const advice = `Lessons have no HTML, and the components are ${names}. To show it as text, put it in backticks.`;
    report(element, `\`<${element.name ?? ''}>\` is not a component. ${advice}`);
    return;
  }
  if (element.type === 'mdxJsxTextElement' && !rule.inline) {
    report(element, `<${element.name}> needs lines of its own, with a blank line before and after.`);
  }
  checkProps(element, rule, report);
  checkChildren(element, rule, report);
}

export function requireDataOnly(tree: Root, report: Report): void {
  visit(tree, (node) => {
    if (node.type === 'mdxjsEsm') report(node, 'A lesson cannot import or export. Components need no import.');
    else if (isExpression(node) && !isComment(node)) {
      report(node, 'A lesson cannot hold `{expressions}`. To show braces, put them in backticks or write `\\{`.');
    } else if (isElement(node)) checkElement(node, report);
  });
  // A comment's text would otherwise be copied into the compiled code.
  visit(tree, (node) => {
    if ('children' in node) Object.assign(node, { children: node.children.filter((child) => !isComment(child)) });
  });
}
