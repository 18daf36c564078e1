// Small slips that make a safe program unsafe. A lab that passes one of them may not test what its brief promises.
import { type AnyNode, type AwaitExpression, type CallExpression, parse } from 'acorn';
import { walk } from 'estree-walker';
import { transform } from 'sucrase';
import type { SourceFiles } from '../sandbox/source.ts';

export interface Mutant {
  /** Such as `send.js drop-await waitForConfirms`. It outlives edits elsewhere in the file. */
  id: string;
  file: string;
  line: number;
  /** What was done, as a clause: "the solution ...". */
  change: string;
  source: string;
}

type Edit = [start: number, end: number, text: string];

interface Mutation {
  kind: string;
  node: AnyNode;
  change: string;
  edits: Edit[];
}

const SLEEP = 'new Promise((wake) => setTimeout(wake, 200))';
const EXPIRY_MS = 3_600_000;

/** amqplib sends these one after another on their channel, awaited or not. */
const ORDERED_ANYWAY = /^(assert|check|bind|unbind|delete|purge)(Queue|Exchange)$|^(prefetch|consume|cancel|close)$/;
const IS_A_SLEEP = /^(sleep|delay|setTimeout)$/;
const SAFE_OPTIONS: Record<string, [safe: unknown, unsafe: string]> = {
  persistent: [true, 'false'],
  deliveryMode: [2, '1'],
  durable: [true, 'false'],
  mandatory: [true, 'false'],
};
/** Where each call has its options. A publish's callback follows them. */
const OPTIONS_AT: Record<string, number> = { sendToQueue: 2, publish: 3, assertQueue: 1 };

function calleeOf(node: AnyNode): string {
  if (node.type !== 'CallExpression' && node.type !== 'NewExpression') return '';
  const name = node.callee.type === 'MemberExpression' ? node.callee.property : node.callee;
  return name.type === 'Identifier' ? name.name : '';
}

const around = ({ start, end }: AnyNode, before: string, after: string): Edit[] => [
  [start, start, before],
  [end, end, after],
];

function ofAwait(node: AwaitExpression, text: string): Mutation[] {
  const { argument } = node;
  const callee = calleeOf(argument);
  if (ORDERED_ANYWAY.test(callee)) return [];
  const what = callee ? `\`${callee}\`` : 'a promise';
  const unawaited: Edit = [node.start, node.start + 'await'.length, 'void'];
  const dropped = {
    kind: `drop-await ${callee}`.trim(),
    node,
    change: `does not wait for ${what}`,
    edits: [unawaited],
  };
  if (IS_A_SLEEP.test(callee) || (callee === 'Promise' && text.includes('setTimeout'))) return [dropped];
  const edits = around(argument, '(Promise.resolve(', `).catch(() => {}), ${SLEEP})`);
  return [
    dropped,
    { kind: `sleep-for ${callee}`.trim(), node, change: `sleeps for 200 ms in place of waiting for ${what}`, edits },
  ];
}

function ofCall(node: CallExpression): Mutation[] {
  const callee = calleeOf(node);
  if (callee === 'prefetch') {
    return [{ kind: 'drop-prefetch', node, change: 'sets no prefetch', edits: around(node, '(0 && ', ')') }];
  }
  const at = OPTIONS_AT[callee];
  const last = node.arguments.at(-1);
  if (at === undefined || !last || node.arguments.length < at) return [];
  const [options, callback] = node.arguments.slice(at);
  const adding = (option: string): Edit[] =>
    options ? around(options, `{ ${option}, ...(`, ') }') : [[last.end, last.end, `, { ${option} }`]];
  if (callee === 'assertQueue') {
    return [
      {
        kind: 'add-ttl',
        node,
        change: 'gives a queue a message TTL of an hour',
        edits: adding(`messageTtl: ${EXPIRY_MS}`),
      },
    ];
  }
  const expiring = {
    kind: 'add-expiration',
    node,
    change: 'lets its messages expire after an hour',
    edits: adding(`expiration: '${EXPIRY_MS}'`),
  };
  if (!callback) return [expiring];
  const edits = around(callback, '(Promise.resolve(null).then(', '), () => {})');
  return [expiring, { kind: 'drop-confirm', node, change: 'goes on without the confirm', edits }];
}

/** Moves an acknowledgement to the top of its block, or to just after its message is declared there. */
function ofBlock(statements: AnyNode[], source: string): Mutation[] {
  return statements.flatMap((node, index) => {
    const call = node.type === 'ExpressionStatement' ? node.expression : undefined;
    if (call?.type !== 'CallExpression' || calleeOf(call) !== 'ack') return [];
    const [message] = call.arguments;
    const declares = (each: AnyNode) =>
      each.type === 'VariableDeclaration' &&
      each.declarations.some(
        ({ id }) => id.type === 'Identifier' && message?.type === 'Identifier' && id.name === message.name,
      );
    const earlier = statements.slice(0, index);
    const first =
      earlier.slice(earlier.findIndex(declares) + 1).find(({ type }) => type !== 'IfStatement') ?? earlier.at(-1);
    if (!first || declares(first)) return [];
    const edits: Edit[] = [
      [first.start, first.start, `${source.slice(call.start, call.end)}; `],
      [node.start, node.end, ';'],
    ];
    return [{ kind: 'ack-early', node, change: 'acknowledges before the work', edits }];
  });
}

function mutationsOf(node: AnyNode, source: string): Mutation[] {
  if (node.type === 'CallExpression') return ofCall(node);
  if (node.type === 'BlockStatement') return ofBlock(node.body, source);
  if (node.type === 'ExpressionStatement' && node.expression.type === 'AwaitExpression') {
    return ofAwait(node.expression, source.slice(node.start, node.end));
  }
  if (node.type !== 'Property' || node.key.type !== 'Identifier' || node.value.type !== 'Literal') return [];
  const { name } = node.key;
  const [safe, unsafe = ''] = Object.hasOwn(SAFE_OPTIONS, name) ? (SAFE_OPTIONS[name] ?? []) : [];
  if (safe === undefined || node.value.value !== safe) return [];
  return [
    {
      kind: `drop-${name}`,
      node,
      change: `has \`${name}: ${unsafe}\``,
      edits: [[node.value.start, node.value.end, unsafe]],
    },
  ];
}

const edited = (source: string, edits: Edit[]) =>
  edits.toReversed().reduce((text, [start, end, insert]) => text.slice(0, start) + insert + text.slice(end), source);

function mutantsOfFile(file: string, written: string): Mutant[] {
  // Stripping types keeps every line where it was.
  const { code: source } = transform(written, { transforms: ['typescript'], disableESTransforms: true });
  const tree = parse(source, {
    ecmaVersion: 'latest',
    sourceType: 'module',
    locations: true,
    allowReturnOutsideFunction: true,
  });
  const mutations: Mutation[] = [];
  walk(tree as Parameters<typeof walk>[0], {
    enter: (node) => void mutations.push(...mutationsOf(node as AnyNode, source)),
  });
  const counts = new Map<string, number>();
  return mutations.map(({ kind, node, change, edits }) => {
    const place = (counts.get(kind) ?? 0) + 1;
    counts.set(kind, place);
    const id = `${file} ${kind}${place > 1 ? ` ${place}` : ''}`;
    return { id, file, line: node.loc?.start.line ?? 1, change, source: edited(source, edits) };
  });
}

/** A file that is no program, or that only sloppy mode would read, has none. */
export function mutantsOf(files: SourceFiles): Mutant[] {
  return Object.entries(files).flatMap(([file, text]) => {
    try {
      return /\.[cm]?[jt]s$/.test(file) ? mutantsOfFile(file, text) : [];
    } catch (error) {
      if (error instanceof SyntaxError) return [];
      throw error;
    }
  });
}
