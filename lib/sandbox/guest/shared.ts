// What the bundles that are loaded later take from the one that is already running, in place of a copy of their own.
export { default as amqplib } from 'amqplib';
export { Channel } from 'amqplib-internals/channel_model.js';
export { blame, callSite, withSite } from './stack.ts';
