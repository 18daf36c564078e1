// A message's parts, asked for under another client's names or in the wrong place. JavaScript gives `undefined`.
import type { SourceFiles } from '../../sandbox/source.ts';
import { lineAt } from '../../sandbox/source-text.ts';
import type { GoalResult } from '../report.ts';
import type { Nudge } from './explanation.ts';
import { type MessageScope, messageScopes } from './message-scopes.ts';
import { lastOffsetOf, SourceScan, type Span } from './source-scan.ts';
import { nearest } from './spelling.ts';

type Slip = Pick<Nudge, 'title' | 'text' | 'topic'> & { offset: number };

const PARTS = {
  properties: (
    'contentType contentEncoding headers deliveryMode priority correlationId replyTo expiration messageId timestamp ' +
    'type userId appId clusterId'
  ).split(' '),
  fields: ['consumerTag', 'deliveryTag', 'redelivered', 'exchange', 'routingKey', 'messageCount'],
};
const BUFFER_MEMBERS = /^(?:length|byte\w+|buffer|parent|offset|constructor)$/;
const SETTLES = /^(?:ack|nack|reject)$/;
const READ_THE_BODY = 'The body is the Buffer in `content`. Read it with `JSON.parse(message.content.toString())`.';
const MOST_SLIPS_A_FILE = 5;

function placeOf(name: string): string | undefined {
  for (const [part, names] of Object.entries(PARTS)) {
    const meant = nearest(name, names);
    if (meant) return `${part}.${meant}`;
  }
  return undefined;
}

/** What is wrong with reading `part`, and then `member` of that, from a message. */
function slipIn(part: string, member: string | undefined, isCall: boolean): Omit<Slip, 'offset'> | undefined {
  const lacks = (path: string, text: string) => ({ title: `A message has no \`${path}\``, text });
  const elsewhere = (name: string) => placeOf(name) && `amqplib has that as \`message.${placeOf(name)}\`.`;
  if (part === 'content') {
    if (!member || isCall || BUFFER_MEMBERS.test(member)) return undefined;
    return lacks(`content.${member}`, elsewhere(member) ?? READ_THE_BODY);
  }
  if (part === 'properties' || part === 'fields') {
    if (!member || isCall || PARTS[part].includes(member)) return undefined;
    const fallback = 'The names are fixed. Keys of your own are in `message.properties.headers`, or in the body.';
    return lacks(`${part}.${member}`, elsewhere(member) ?? fallback);
  }
  if (SETTLES.test(part))
    return { ...lacks(part, `A message is settled on its channel: \`channel.${part}(message)\`.`), topic: 'acks' };
  if (part === 'hasOwnProperty') return undefined;
  const other = nearest(part, ['properties', 'fields']);
  return lacks(part, elsewhere(part) ?? (other ? `Did you mean \`${other}\`?` : READ_THE_BODY));
}

function* slipsInPattern(scan: SourceScan, open: number, part?: string): Generator<Slip> {
  for (const { text, offset } of scan.keysOf(open)) {
    const slip = part ? slipIn(part, text, false) : slipIn(text, undefined, false);
    if (slip) yield { ...slip, offset };
  }
}

function* slipsInScope(scan: SourceScan, { binding, body }: MessageScope): Generator<Slip> {
  if (binding.text.startsWith('{')) return yield* slipsInPattern(scan, binding.offset);
  if (!/^\w+$/.test(binding.text)) return;
  const reads = new RegExp(
    `(?<![\\w$.])${binding.text}\\??\\.(\\w+)(?:\\??\\.(\\w+))?(?=(\\s*(?:\\(|=(?![=>])|\\?\\?|\\|\\|))?)`,
    'g',
  );
  const withTemplates = scan.withTemplates(body);
  for (const { 1: part = '', 2: member, 3: next = '', index } of withTemplates.matchAll(reads)) {
    // A program may put things of its own on a message, or try a name and fall back on another.
    if (/[=?|]/.test(next) || new RegExp(`\\.${member ?? part}\\s*=(?![=>])`).test(scan.code)) continue;
    if (/(?:\?\?|\|\|)\s*$/.test(withTemplates.slice(Math.max(0, index - 10), index))) continue;
    const slip = slipIn(part, member, next.endsWith('('));
    if (slip) yield { ...slip, offset: body.offset + index };
  }
  const patterns = new RegExp(
    `\\{[^{}]*\\}\\s*=\\s*${binding.text}(?:\\.(content|properties|fields))?(?![\\w$.?])`,
    'g',
  );
  for (const { 1: part, index } of body.text.matchAll(patterns)) yield* slipsInPattern(scan, body.offset + index, part);
  for (const call of body.text.matchAll(/(?<![\w$.])([\w$]+)\.(ack|nack|reject)\(/g)) {
    const [, owner, method] = call;
    if (owner === binding.text || owner === 'Promise') continue;
    const [given]: (Span | undefined)[] = scan.itemsIn(body.offset + lastOffsetOf(call));
    if (given && !given.text.startsWith(`${binding.text}.`)) continue;
    // An object of the program's own may have such a method too.
    if (!new RegExp(`(?<![\\w$])${owner?.replaceAll('$', '\\$')}\\.(?:consume|get)\\(`).test(scan.code)) continue;
    const text = `It takes the whole message that the consumer was given: \`${owner}.${method}(${binding.text})\`.`;
    yield { title: `\`${method}\` is not given its message`, text, topic: 'acks', offset: body.offset + call.index };
  }
}

export function messageSlips(files: SourceFiles): Nudge[] {
  return Object.entries(files).flatMap(([file, source]) => {
    if (!/\.[cm]?[jt]s$/.test(file) || !/\.(?:consume|get)\(/.test(source)) return [];
    const scan = new SourceScan(source);
    const slips = new Map<string, Slip>();
    for (const scope of messageScopes(scan)) {
      for (const slip of slipsInScope(scan, scope)) {
        if (!slips.has(slip.title)) slips.set(slip.title, slip);
        if (slips.size >= MOST_SLIPS_A_FILE) break;
      }
    }
    return [...slips.values()]
      .sort((a, b) => a.offset - b.offset)
      .map(({ offset, ...slip }) => ({ ...slip, site: { file, line: lineAt(source, offset) }, isCause: true }));
  });
}

/** The broker cannot see such a slip, so the first missed goal is told of it. It changes no verdict. */
export function ledBySlip(goals: GoalResult[], files: SourceFiles): GoalResult[] {
  const first = goals.find(({ met }) => !met);
  const [slip] = first ? messageSlips(files) : [];
  if (!slip?.site) return goals;
  const lead = `${slip.title} (\`${slip.site.file}\`, line ${slip.site.line}).`;
  return goals.map((goal) => (goal === first ? { ...goal, why: goal.why ? `${lead} ${goal.why}` : lead } : goal));
}
