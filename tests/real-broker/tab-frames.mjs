// A tab is a whole program that connects to localhost, or a fragment, which is given a connection and a channel here.

const readdress = (code, port) => code.replace(/(amqp:\/\/(?:guest:guest@)?)localhost(:5672)?/g, `$1127.0.0.1:${port}`);

export function nodeSource(code, port) {
  if (/\bconnect\(/.test(code)) return readdress(code, port);
  return `import amqp from 'amqplib';
const connection = await amqp.connect(process.env.AMQP_URL);
${/\b(const|let) channel\b/.test(code) ? '' : 'const channel = await connection.createChannel();'}
${code}`;
}

export function pythonSource(code, port) {
  const prelude = `import os, pika\npika.ConnectionParameters.DEFAULT_PORT = ${port}\n`;
  if (code.includes('BlockingConnection(')) return prelude + readdress(code, port);
  return `${prelude}connection = pika.BlockingConnection(pika.URLParameters(os.environ['AMQP_URL']))
channel = connection.channel()
${code}
if connection.is_open: connection.sleep(600)`;
}

const GO_PACKAGES = [
  ...['bytes', 'context', 'errors', 'fmt', 'io', 'log', 'os', 'strconv', 'strings', 'sync', 'time'],
  ...['compress/gzip', 'crypto/rand', 'encoding/hex', 'encoding/json'],
];

/** A fragment is the body of a function of `ctx`, `conn` and `ch` that returns an error. */
export function goSource(code, port) {
  if (/^package main/m.test(code)) return readdress(code, port);
  const body = `func tab(ctx context.Context, conn *amqp.Connection, ch *amqp.Channel) error {
{
${readdress(code, port)}
}
return nil
}
func main() {
  conn, err := amqp.Dial(os.Getenv("AMQP_URL"))
  if err != nil { panic(err) }
  ch, err := conn.Channel()
  if err == nil { err = tab(context.Background(), conn, ch) }
  if err != nil { panic(err) }
  time.Sleep(time.Hour)
}`;
  const bare = body.replace(/"(?:[^"\\\n]|\\.)*"|`[^`]*`|\/\/.*/g, '');
  const used = GO_PACKAGES.filter((path) => new RegExp(`(?<![\\w.])${path.split('/').at(-1)}\\.[A-Z]`).test(bare));
  return `package main
import (${used.map((path) => `"${path}"; `).join('')}amqp "github.com/rabbitmq/amqp091-go")
${body}`;
}
