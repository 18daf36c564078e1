/** What a lab imports as `warren/lab`. docs/labs.md is its manual, and every name here is a promise to authors. */
export { advise } from './goals/advice.ts';
export type { Arrival } from './goals/arrivals.ts';
export { type Finding, met } from './goals/finding.ts';
export { type Evidence, goal } from './goals/goal.ts';
export type { History } from './history/history.ts';
export { defineHidden, defineLab } from './lab.ts';
export {
  bindQueue,
  consume,
  declareExchange,
  declareQueue,
  deleteQueue,
  pause,
  peer,
  publish,
} from './peers/actions.ts';
export { decodeItem } from './peers/items.ts';
export type { Order, Random } from './random-data.ts';
export {
  advance,
  arrange,
  checkpoint,
  crashBroker,
  dropConnection,
  killNode,
  loseDisk,
  loseNextConfirm,
  rabbitmqctl,
  restartBroker,
  run,
  slowDisk,
  start,
  startNode,
  stop,
  stopNode,
  waitUntil,
  waitUntilIdle,
} from './story/steps.ts';
