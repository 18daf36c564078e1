/** What a lab imports as `warren/lab`. Every name here is a promise to authors: see docs/reference/lab-format.md. */
export type { PlainProperties } from '../broker/events.ts';
export type { Vary } from './explore/vary.ts';
export type { Arrival } from './goals/arrivals.ts';
export { advise, type Finding, met, missed } from './goals/finding.ts';
export { type Evidence, type Goal, goal } from './goals/goal.ts';
export type { History } from './history/history.ts';
export { defineHidden, defineLab } from './lab.ts';
export {
  type Action,
  bindQueue,
  consume,
  declareExchange,
  declareQueue,
  deleteQueue,
  type Incoming,
  type Item,
  type Peer,
  pause,
  peer,
  publish,
} from './peers/actions.ts';
export { decodeItem } from './peers/items.ts';
export type { Order, Random } from './random-data.ts';
export { labelOf } from './story/label-of.ts';
export {
  advance,
  anyMomentOf,
  arrange,
  checkpoint,
  clearAlarm,
  crashBroker,
  dropConnection,
  killNode,
  loseDisk,
  loseNextConfirm,
  rabbitmqctl,
  raiseAlarm,
  restartBroker,
  run,
  type Step,
  slowDisk,
  start,
  startNode,
  stop,
  stopNode,
  waitUntil,
  waitUntilIdle,
} from './story/steps.ts';
