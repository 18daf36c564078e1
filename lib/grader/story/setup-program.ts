import type { Action, Outgoing } from '../peers/actions.ts';
import type { Step } from './steps.ts';

/** Keeps the program readable, and within the limit on source. */
const MOST_MESSAGES = 100;

const OPENING = `// Run this first. It sets the broker up as the lab does before your programs start.
import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();
`;

const CLOSING = `await channel.waitForConfirms();
await connection.close();
console.log('The broker is set up.');
`;

function literal(value: unknown): string {
  if (value instanceof Uint8Array) return `Buffer.from([${value.join(', ')}])`;
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (typeof value === 'string' && !/['\\\p{C}]/u.test(value)) return `'${value}'`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const entries = Object.entries(value)
    .filter(([, item]) => item !== undefined)
    .map(([key, item]) => `${/^[a-z]\w*$/i.test(key) ? key : literal(key)}: ${literal(item)}`);
  return entries.length > 0 ? `{ ${entries.join(', ')} }` : '{}';
}

const unlessEmpty = (table: object) => (Object.keys(table).length > 0 ? table : undefined);

function call(method: string, ...args: unknown[]): string {
  const given = args.filter((argument) => argument !== undefined);
  return `await channel.${method}(${given.map(literal).join(', ')});`;
}

function publishing({ exchange, routingKey, item, properties }: Outgoing): string {
  const text = typeof item === 'string' ? item : JSON.stringify(item);
  const body = item instanceof Uint8Array ? literal(item) : `Buffer.from(${literal(text)})`;
  return `channel.publish(${literal(exchange)}, ${literal(routingKey)}, ${body}, ${literal(properties)});`;
}

function linesOf(action: Action): string[] {
  switch (action.kind) {
    case 'declare-queue': {
      const { name, type, durable = true, exclusive, autoDelete } = action;
      const table = unlessEmpty({ ...(type && { 'x-queue-type': type }), ...action.arguments });
      return [call('assertQueue', name, { durable, exclusive, autoDelete, arguments: table })];
    }
    case 'declare-exchange':
      return [
        call('assertExchange', action.name, action.type, { durable: true, arguments: unlessEmpty(action.arguments) }),
      ];
    case 'bind':
      return [call('bindQueue', action.queue, action.exchange, action.key, unlessEmpty(action.arguments))];
    case 'delete-queue':
      return [call('deleteQueue', action.name)];
    case 'publish': {
      const lines = action.messages.slice(0, MOST_MESSAGES).map(publishing);
      const leftOut = action.messages.length - lines.length;
      return leftOut > 0 ? [...lines, `// The lab publishes ${leftOut} more.`] : lines;
    }
    default:
      return [`// The lab also has a "${action.kind}" here.`];
  }
}

/** An amqplib program that does what the story's leading `arrange` steps do, if it has any. */
export function setupProgram(story: Step[]): string | undefined {
  const parts: string[] = [];
  for (const step of story) {
    if (step.kind === 'checkpoint') continue;
    if (step.kind !== 'arrange' || !('actions' in step.program)) break;
    parts.push([`// ${step.label.replace(/\s+/g, ' ')}`, ...step.program.actions.flatMap(linesOf), ''].join('\n'));
  }
  return parts.length > 0 ? [OPENING, ...parts, CLOSING].join('\n') : undefined;
}
