title: Give each event an identity
brief: |
  `relay.js` publishes the rows of `input.json` to the queue `events`, as JSON. Each row is one event: `row`
  is its number, which never changes, and `occurredAt` is when it happened, in milliseconds since 1970. One order
  can have several events, each of another `kind`.

  The relay runs twice. It does not know where it stopped the first time, so the second run repeats some rows. That is
  allowed, but consumers must be able to recognise a duplicate without reading the body.

  Give each message a message id, in any format: the same whenever the same event is sent, and different for
  different events. Also set the `timestamp` property to the second in which the event happened.
hints:
  - >-
    What will a random id be in the second run? Look for something in the row that belongs to this event and to no other.
  - A message id is text. A timestamp is a whole number of seconds, and nothing converts it for you.
  - >-
    In amqplib, set `messageId: String(event.row)` and `timestamp: Math.floor(event.occurredAt / 1000)`. In pika, they
    are `message_id` and `timestamp`, and `//` divides to a whole number.
steps:
  declare: Declare `events`
  relay-again: Run `relay` again, with some of the same rows
goals:
  sent: Both runs publish all their rows
  identity: Each event always has the same message id, and no other event has it
  timestamp: The timestamp says when the event happened
