import { counted } from '../../words/counted.ts';
import { exchangeName, named } from '../explain/words.ts';
import { type Action, bindQueue, declareExchange, declareQueue, get, peer, publish } from '../peers/actions.ts';
import { nameOf } from '../story/plain-stories.ts';
import {
  ALARM_STEPS,
  crashBroker,
  killNode,
  rabbitmqctl,
  restartBroker,
  run,
  type Step,
  start,
  startNode,
  stop,
  stopNode,
} from '../story/steps.ts';
import type { ActionOf, LiveAction } from './actions.ts';

/** Long enough to connect, so that a program which cannot has said so when its start is over. */
const START_WITHIN_MS = 100;
/** Longer than an election. The clock leaps this far when the broker does not answer. */
const ANSWER_WITHIN_MS = 10_000;

const NODE_STEPS = { 'stop-node': stopNode, 'kill-node': killNode, 'start-node': startNode };

const byHand = (label: string, action: Action) => run(peer('you', [action]), { label, withinMs: ANSWER_WITHIN_MS });

const publishLabel = ({ exchange, key, copies }: ActionOf<'publish'>) =>
  `Publish ${counted(copies, 'message')} to ${exchangeName(exchange)}${key && ` with the key ${named(key)}`}`;

function publishing(action: ActionOf<'publish'>): Step {
  const { exchange, key, body, headers, expiration, copies, persistent } = action;
  const properties = { headers, deliveryMode: persistent ? 2 : 1, ...(expiration && { expiration }) };
  return byHand(publishLabel(action), publish(Array<string>(copies).fill(body), { exchange, key, properties }));
}

/** The step of a story that does the same. */
export function stepOf(action: LiveAction): Step {
  switch (action.kind) {
    case 'declare-queue': {
      const { name, type, durable, autoDelete, args } = action;
      const declaring = declareQueue(name, { type, durable, autoDelete, arguments: args });
      return byHand(`Declare the ${type} queue ${named(name)}`, declaring);
    }
    case 'declare-exchange': {
      const { name, type, args } = action;
      return byHand(`Declare the ${type} exchange ${named(name)}`, declareExchange(name, type, args));
    }
    case 'bind': {
      const { queue, exchange, key, args } = action;
      return byHand(`Bind ${named(queue)} to ${named(exchange)}`, bindQueue(queue, exchange, key, args));
    }
    case 'publish':
      return publishing(action);
    case 'get':
      return byHand(`Get a message from ${named(action.queue)}`, get(action.queue, action.settle));
    case 'rabbitmqctl':
      return rabbitmqctl(`rabbitmqctl ${action.line}`);
    case 'start': {
      const { file, args, node } = action;
      const label = `Start ${named([file, ...args].join(' '))}${node > 1 ? ` on node ${node}` : ''}`;
      return start(file, { as: nameOf(file), args, node, label, withinMs: START_WITHIN_MS });
    }
    case 'stop':
      return stop(action.name, { only: true });
    case 'restart':
      return restartBroker();
    case 'crash':
      return crashBroker();
    case 'raise-alarm':
    case 'clear-alarm':
      return ALARM_STEPS[action.kind](action.resource, action.node > 1 ? { node: action.node } : {});
    default:
      return NODE_STEPS[action.kind](action.node);
  }
}

/** What an action does, in words. A publish is spared its step, which holds every copy. */
export const labelOf = (action: LiveAction) =>
  action.kind === 'publish' ? publishLabel(action) : stepOf(action).label;
