/** The commands that change policies and queues. */
import type { QueueType } from '../events.ts';
import type { Policy } from '../policies/policies.ts';
import { policyProblem } from '../policies/validation.ts';
import { ClassicQueue } from '../queues/classic/classic-queue.ts';
import { deleteQueue, findQueue } from '../queues/commands.ts';
import { QUEUE_TYPES } from '../queues/types.ts';
import { badUsage, type ControlCommand, failure, type Invocation, notFoundError } from './invocation.ts';
import { parseJson, tableSchema } from './json.ts';

export function checkPolicy({ core }: Invocation, policy: Policy): void {
  const problem = policyProblem(core.release, policy);
  if (problem) throw failure(`Validation failed\n\n${problem}`);
}

const setPolicy = (operator: boolean): ControlCommand => ({
  usage: 'NAME PATTERN DEFINITION [--priority N] [--apply-to KIND]',
  arity: [3, 3],
  flags: ['priority', 'apply-to'],
  run(call) {
    const [name = '', pattern = '', json = ''] = call.args;
    const priority = call.flags.get('priority') ?? '0';
    if (!/^-?\d{1,15}$/.test(priority)) throw badUsage(`--priority takes a whole number, not "${priority}"`);
    const what = `${operator ? 'operator policy override' : 'policy'} "${name}" for pattern "${pattern}"`;
    call.banner(`Setting ${what} to "${json}" with priority "${priority}" for vhost "${call.vhost}" ...`);
    const definition = parseJson(json, tableSchema, 'the definition');
    const applyTo = call.flags.get('apply-to') ?? 'all';
    const policy = { name, operator, pattern, applyTo, priority: Number(priority), definition };
    checkPolicy(call, policy);
    call.requireMajority();
    call.core.policies.set(policy);
  },
});

const clearPolicy = (operator: boolean): ControlCommand => ({
  usage: 'NAME',
  arity: [1, 1],
  run(call) {
    const [name = ''] = call.args;
    call.banner(`Clearing ${operator ? 'operator policy' : 'policy'} "${name}" on vhost "${call.vhost}" ...`);
    call.requireMajority();
    if (!call.core.policies.clear(name, operator)) throw failure('Parameter does not exist');
  },
});

function queueNamedIn({ core, args: [name = ''] }: Invocation) {
  if (!core.queues.has(name)) throw notFoundError();
  return findQueue(core, null, name);
}

export const ACTIONS: Record<string, ControlCommand> = {
  set_policy: setPolicy(false),
  clear_policy: clearPolicy(false),
  set_operator_policy: setPolicy(true),
  clear_operator_policy: clearPolicy(true),
  update_vhost_metadata: {
    usage: 'VHOST --default-queue-type TYPE',
    arity: [1, 1],
    flags: ['default-queue-type'],
    run(call) {
      const [name = ''] = call.args;
      const type = call.flags.get('default-queue-type');
      if (type === undefined) throw badUsage('not enough arguments.');
      if (!Object.hasOwn(QUEUE_TYPES, type)) {
        throw badUsage(`Bad argument: Default queue type must be one of: quorum, stream, classic. Provided: ${type}`);
      }
      call.banner(`Updating metadata of vhost "${name}" ...`);
      call.requireVhost(name);
      call.requireMajority();
      call.core.vhost.defaultQueueType = type as QueueType;
    },
  },
  purge_queue: {
    usage: 'QUEUE',
    arity: [1, 1],
    run(call) {
      call.banner(`Purging queue '${call.args[0]}' in vhost '${call.vhost}' ...`);
      queueNamedIn(call).purge();
    },
  },
  delete_queue: {
    usage: 'QUEUE [--if-empty] [--if-unused]',
    arity: [1, 1],
    flags: ['if-empty', 'if-unused', 'force'],
    run(call) {
      const [queue = ''] = call.args;
      const [ifEmpty, ifUnused] = [call.flags.has('if-empty'), call.flags.has('if-unused')];
      const conditions = [ifEmpty && 'if queue is empty ', ifUnused && 'if queue is unused '].filter(Boolean);
      call.banner(`Deleting queue '${queue}' on vhost '${call.vhost}' ${conditions.join('and ')}...`);
      if (!call.core.queues.has(queue)) throw failure('No such queue was found');
      const count = deleteQueue(call.core, null, { queue, ifEmpty, ifUnused });
      call.lines.push(`Queue was successfully deleted with ${count} ready messages`);
    },
  },
  sync_queue: {
    usage: 'QUEUE',
    arity: [1, 1],
    run(call) {
      if (!call.core.release.mirroring) {
        throw failure("Command 'sync_queue' not found. It went with classic queue mirroring, in RabbitMQ 4.0.");
      }
      call.banner(`Synchronising queue '${call.args[0]}' in vhost '${call.vhost}' ...`);
      const queue = queueNamedIn(call);
      if (!(queue instanceof ClassicQueue)) throw failure(':quorum_queue_not_supported');
      queue.syncMirrors();
    },
  },
};
