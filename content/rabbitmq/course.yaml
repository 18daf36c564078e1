id: rabbitmq
title: RabbitMQ queues and messages
summary: >-
  Learn what RabbitMQ 4.2 and 4.3 keep, what they drop, and why, by running real client code against a broker that you can
  restart, crash and fast-forward. You need a little JavaScript, and no experience of messaging.
audience: everyone
modules:
  - title: First steps
    summary: Send a message, receive it, and follow it through exchanges to a real broker.
    lessons:
      - first-message
      - acks-and-prefetch
      - exchanges-and-bindings
      - a-real-broker
  - title: Queue properties
    summary: How long a queue lives, who sets its options, and how to change one that is in use.
    lessons:
      - queue-properties
      - arguments-and-policies
      - declaration-contracts
  - title: Message properties
    summary: What travels with a body, and which of it the broker acts on.
    lessons:
      - bodies-and-content-types
      - request-and-reply
      - message-identity
      - headers
  - title: Persistence
    summary: What it takes for a message to outlive the broker, and which losses remain.
    lessons:
      - persistence
      - confirms
      - four-protections
  - title: Queue types
    summary: Classic queues, quorum queues and streams, and what each does when a machine fails.
    lessons:
      - queue-types
      - quorum-queues
      - streams
  - title: Limits and time
    summary: Queues that are too full, messages that are too old, and work that keeps failing.
    lessons:
      - length-limits
      - message-ttl
      - dead-lettering
      - retries-and-poison
      - priorities
  - title: Internals and old releases
    summary: How a classic queue stores its messages, and what to do if you still run lazy queues, CQv1 or mirrored queues.
    optional: true
    lessons:
      - inside-a-classic-queue
      - mirrored-queues
  - title: In production
    summary: Keep a service working through restarts, deployments and overload, and check it before it goes live.
    lessons:
      - lasting-connections
      - keeping-order
      - under-pressure
      - going-live
  - title: Capstone
    summary: Design the queues of an order system, and keep the reference at hand.
    lessons:
      - capstone
      - glossary
      - reference
routes:
  - id: short
    title: The short route
    summary: For developers who have used a broker before. It covers how RabbitMQ can lose a message, and how to run it in production.
    lessons:
      - acks-and-prefetch
      - exchanges-and-bindings
      - arguments-and-policies
      - confirms
      - quorum-queues
      - dead-lettering
      - retries-and-poison
      - lasting-connections
      - under-pressure
      - going-live
