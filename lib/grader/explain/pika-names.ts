// pika's parts of a message, asked for under another client's names or on the wrong object.
import type { Explanation } from './explanation.ts';
import { nearest } from './spelling.ts';

const PROPERTIES = (
  'content_type content_encoding headers delivery_mode priority correlation_id reply_to expiration message_id ' +
  'timestamp type user_id app_id'
).split(' ');
const DELIVERY = ['delivery_tag', 'redelivered', 'exchange', 'routing_key', 'consumer_tag'];
const CHANNEL = (
  'basic_ack basic_nack basic_reject basic_publish basic_consume basic_get basic_qos basic_cancel queue_declare ' +
  'queue_bind queue_unbind queue_delete queue_purge exchange_declare confirm_delivery start_consuming stop_consuming'
).split(' ');
const OTHER_NAMES: Record<string, string> = {
  prefetch: 'basic_qos',
  assertQueue: 'queue_declare',
  declare_queue: 'queue_declare',
  sendToQueue: 'basic_publish',
  confirm_select: 'confirm_delivery',
};

function placeOf(name: string): string | undefined {
  if (/^(?:basic_)?(?:ack|nack|reject)$/.test(name))
    return `A message is settled on its channel, by its tag: \`channel.basic_${name.replace('basic_', '')}(method.delivery_tag)\`.`;
  if (/^(?:body|content|payload|data)$/.test(name)) return 'The body is the callback’s fourth argument, as bytes.';
  if (name === 'properties') return 'The properties are the callback’s third argument.';
  const property = nearest(name, PROPERTIES);
  if (property) return `pika has that as \`properties.${property}\`, in the callback’s third argument.`;
  const field = nearest(name, DELIVERY);
  return field && `pika has that as \`method.${field}\`, in the callback’s second argument.`;
}

function adviceOnAttribute(owner: string, name: string): string | undefined {
  if (owner === 'bytes') {
    const read = 'A body arrives as bytes, and has no other parts. Read it with `json.loads(body)` or `body.decode()`.';
    return /^(?:body|content|get|toString)$/.test(name) ? read : placeOf(name);
  }
  if (owner !== 'BlockingChannel' || /^(?:ack|nack|reject)$/.test(name)) return placeOf(name);
  const meant = Object.hasOwn(OTHER_NAMES, name)
    ? OTHER_NAMES[name]
    : (nearest(name, CHANNEL) ?? nearest(`basic_${name}`, CHANNEL));
  return meant ? `Did you mean \`${meant}\`?` : placeOf(name);
}

function adviceOnKeyword(call: string, name: string): string | undefined {
  if (/^(?:persistent|durable)$/.test(name) && /^(?:BasicProperties|basic_publish)$/.test(call))
    return 'A message is made persistent with `properties=pika.BasicProperties(delivery_mode=2)`.';
  if (call === 'basic_consume' && /^no_?ack$/i.test(name)) return 'pika calls automatic acknowledgement `auto_ack`.';
  const property = /^(?:BasicProperties|basic_publish)$/.test(call) && nearest(name, PROPERTIES);
  return property ? `pika takes that as \`properties=pika.BasicProperties(${property}=…)\`.` : undefined;
}

export function explainPikaName(message: string): Explanation | undefined {
  const [, owner, attribute] =
    /^'(BasicProperties|Deliver|GetOk|BlockingChannel|bytes)' object has no attribute '(\w{1,80})'/.exec(message) ?? [];
  const [, call, keyword] =
    /(\w{1,80})(?:\.__init__)?\(\) got an unexpected keyword argument '(\w{1,80})'/.exec(message) ?? [];
  const text =
    (owner && attribute && adviceOnAttribute(owner, attribute)) || (call && keyword && adviceOnKeyword(call, keyword));
  return text ? { text } : undefined;
}
