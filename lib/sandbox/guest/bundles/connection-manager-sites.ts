// amqp-connection-manager makes its calls long after the student's line ran, and again after every reconnection.
// These wrappers carry the line along with each call's options. They change nothing that it does.
import managerModule from 'amqp-connection-manager-internals/AmqpConnectionManager.js';
import wrapperModule from 'amqp-connection-manager-internals/ChannelWrapper.js';
import type { CallSite } from '../../../broker/events.ts';
import { amqplib, blame, Channel, callSite, withSite } from '../shared.ts';

const Manager = managerModule.default;
const Wrapper = wrapperModule.default;
const SITE = Symbol('site');

type Options = { [SITE]?: CallSite } | undefined;
type Closable = { close(): unknown } | undefined;

interface Message {
  options: object;
  reject(error: Error): void;
}

const { connect: openConnection } = amqplib;
const { publish } = Channel.prototype;
const { connect, close: closeManager } = Manager.prototype;
const { consume, _consume, _enqueueMessage, close: closeWrapper } = Wrapper.prototype;

/** An address that has options of its own does not pass the manager's on. */
let latestManager: CallSite | undefined;

Manager.prototype.connect = function (...args: unknown[]) {
  latestManager = callSite();
  this.connectionOptions = { ...this.connectionOptions, [SITE]: latestManager };
  return connect.apply(this, args);
};

Object.assign(amqplib, {
  connect: (url: string, options: Options) =>
    withSite(options?.[SITE] ?? callSite() ?? latestManager, () => openConnection(url, options as object)),
});

Wrapper.prototype._enqueueMessage = function (message: Message, ...rest: unknown[]) {
  const site = callSite();
  const { reject } = message;
  Object.assign(message.options, { [SITE]: site });
  message.reject = (error) => reject(blame(error, site));
  return _enqueueMessage.call(this, message, ...rest);
};

Channel.prototype.publish = function (...args: [string, string, Buffer, Options]) {
  return withSite(args[3]?.[SITE], () => publish.apply(this, args));
};

Wrapper.prototype.consume = function (queue: string, onMessage: unknown, options?: object) {
  return consume.call(this, queue, onMessage, { ...options, [SITE]: callSite() });
};

Wrapper.prototype._consume = function (consumer: { options: Options }) {
  return withSite(consumer.options?.[SITE], () => _consume.call(this, consumer));
};

function noteClosing(target: Closable): void {
  const site = callSite();
  if (!target || !site) return;
  const { close } = target;
  const value = () => withSite(site, () => close.call(target));
  Object.defineProperty(target, 'close', { value, configurable: true, writable: true });
}

Manager.prototype.close = function () {
  for (const target of [this._currentConnection, ...this._channels]) noteClosing(target);
  return closeManager.call(this);
};

Wrapper.prototype.close = function () {
  noteClosing(this._channel);
  return closeWrapper.call(this);
};
