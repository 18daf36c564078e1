title: Answer whoever asks
brief: |
  The shop’s tills (cash registers) ask how much of a product is in stock. They publish requests such as
  `{"product":"kale"}` to `stock.requests`. Each till has its own reply queue, whose name you cannot know in advance,
  and may be waiting for several replies at once. A request may arrive at any time, so keep the program running.

  Finish `stock.js`. It must send each caller an answer such as `{"product":"kale","inStock":12}`, in a way that lets
  the caller tell which request it answers. The stock numbers are in `input.json`.

  A monitor also sends requests, but it names no reply queue and needs no answer. Acknowledge every request, including
  the monitor’s. If a request needs an answer, send the answer before you acknowledge.
hints:
  - Run it, and look at the properties of a request. You will need two of them.
  - >-
    Publish the answer through the default exchange, with the request’s `reply_to` as the routing key. Copy its
    `correlation_id` to the answer, unchanged.
  - >-
    In amqplib: `const { replyTo, correlationId } = message.properties`. If there is a `replyTo`, call
    `channel.sendToQueue(replyTo, body, { correlationId })`. In pika, publish to `properties.reply_to` with
    `pika.BasicProperties(correlation_id=properties.correlation_id)`. Acknowledge either way.
steps:
  declare: Declare `stock.requests`
  requests: Two tills and the monitor send requests
goals:
  answered: Each till gets its own answers, and no others
  correlated: Each answer says which request it belongs to
  acked: Every request is acknowledged, and none before its answer
