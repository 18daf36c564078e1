id: rabbitmq
title: RabbitMQ queues and messages
summary: >-
  Learn what RabbitMQ 4.2 keeps, what it drops, and why, by running real client code against a broker that you can
  restart, crash and fast-forward. You need a little JavaScript, and no experience of messaging.
modules:
  - title: What a queue keeps
    summary: How long a queue lives, and what it takes for a message to outlive the broker.
    lessons:
      - queue-properties
      - persistence
  - title: Time and failure
    summary: Messages that should not wait for ever, and queues that must not stop when a machine does.
    lessons:
      - message-ttl
      - queue-types
