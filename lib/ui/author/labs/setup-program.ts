// The declarations that an author made by hand in the playground, as a program for the student to write.
import { program } from '../../../authoring/studio/labs/templates/template.ts';
import type { ActionOf, LiveAction } from '../../../grader/live/actions.ts';

export type Declaration = ActionOf<'declare-queue' | 'declare-exchange' | 'bind'>;

export const isDeclaration = (action: LiveAction): action is Declaration =>
  action.kind === 'declare-queue' || action.kind === 'declare-exchange' || action.kind === 'bind';

export const unlessEmpty = <Table extends object>(table: Table) => (Object.keys(table).length > 0 ? table : undefined);

function call(method: string, ...values: unknown[]): string {
  const written = values.filter((value) => value !== undefined).map((value) => JSON.stringify(value, null, 2));
  return `await channel.${method}(${written.join(', ')});`;
}

function lineOf(action: Declaration): string {
  if (action.kind === 'bind')
    return call('bindQueue', action.queue, action.exchange, action.key, unlessEmpty(action.args));
  if (action.kind === 'declare-exchange')
    return call('assertExchange', action.name, action.type, unlessEmpty(action.args) && { arguments: action.args });
  const { name, type, durable, autoDelete, args } = action;
  return call('assertQueue', name, {
    durable,
    autoDelete: autoDelete || undefined,
    arguments: unlessEmpty({ ...(type !== 'classic' && { 'x-queue-type': type }), ...args }),
  });
}

export const setupProgram = (declarations: Declaration[]) => program([declarations.map(lineOf).join('\n'), ''])[0];
