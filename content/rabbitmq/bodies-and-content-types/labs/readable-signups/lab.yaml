title: Send sign-ups that anyone can read
brief: |
  `signup.js` reads new customers from `input.json`, and publishes one message for each to the queue `signups`. The team
  that consumes from that queue uses another programming language, and cannot read your messages.

  They ask for two things. Each body must be the whole customer, as JSON in UTF-8. And each message must have the
  content type `application/json`, because they use it to choose a parser. Some of the names contain characters that are
  not ASCII.
hints:
  - Run it, and look at a message in `signups`. What did the object turn into?
  - >-
    There are two steps from an object to a body: to JSON text, and from that text to UTF-8 bytes. The content type is a
    property of the message, not one of its headers.
  - >-
    In amqplib, the body is `Buffer.from(JSON.stringify(customer))`, and `contentType: 'application/json'` goes beside
    `persistent`. In pika, it is `json.dumps(customer)`, and `content_type` goes beside `delivery_mode`.
steps:
  declare: Declare `signups`
goals:
  json: Each customer arrives as JSON in UTF-8
  labelled: Each message has the right content type
