/** `rabbitmq-queues quorum_status`, without the columns about Raft's log, which the engine does not keep. */
import { nodeName } from '../cluster.ts';
import type { Queue } from '../queues/queue.ts';
import { type ControlCommand, failure, notFoundError } from './invocation.ts';

const HEADINGS = ['Node Name', 'Raft State', 'Membership'];

function memberRow(queue: Queue, node: number): string[] {
  if (!queue.core.cluster.isRunning(node)) return [nodeName(node), `{nodedown,${nodeName(node)}}`, ''];
  const { leader } = queue.placement();
  const state = leader === null ? 'pre_vote' : node === leader ? 'leader' : 'follower';
  return [nodeName(node), state, 'voter'];
}

function boxed(rows: string[][]): string[] {
  const widths = HEADINGS.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const rule = ([left, middle, right]: string) =>
    left + widths.map((width) => '─'.repeat(width + 2)).join(middle) + right;
  const line = (row: string[]) => `│ ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' │ ')} │`;
  return [...rows.flatMap((row, index) => [rule(index === 0 ? '┌┬┐' : '├┼┤'), line(row)]), rule('└┴┘')];
}

export const QUORUM_STATUS: ControlCommand = {
  tool: 'rabbitmq-queues',
  usage: 'QUEUE',
  arity: [1, 1],
  run(call) {
    const [name = ''] = call.args;
    call.banner(`Status of quorum queue ${name} on node ${nodeName(call.core.log.node)} ...`);
    const queue = call.core.queues.get(name);
    if (!queue) throw notFoundError();
    if (queue.definition.type === 'classic') throw failure('Cannot get quorum status of a classic queue');
    if (queue.definition.type === 'stream') throw failure('not_quorum_queue');
    const rows = queue.placement().members.map((node) => memberRow(queue, node));
    const asObject = (row: string[]) => Object.fromEntries(HEADINGS.map((heading, column) => [heading, row[column]]));
    call.lines.push(...(call.wantsJson ? [JSON.stringify(rows.map(asObject))] : boxed([HEADINGS, ...rows])));
  },
};
