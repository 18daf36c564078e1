title: "Incident: refunds sent, and never paid"
brief: |
  Some customers have waited weeks for their money. The log of `refunder.js` shows that the broker confirmed every one of
  their refunds. Finance says that it never saw them. The broker has not been restarted all year.

  `refunder.js` reads refunds from `input.json`, and publishes each, as JSON, to the exchange `refunds`, with its country
  as the routing key. Finance's teams read `refunds.red` and `refunds.blue`, and share out the countries among themselves
  without telling you. Finance also has a queue `refunds.manual`, for any refund that neither team gets.

  Find out where the refunds go, and see that each ends up in exactly one of the three queues, as a persistent message. The
  bindings are Finance's, so add none and remove none. `refunder.js` must end by itself, and only when the broker has confirmed all that it published.
hints:
  - Run it, and follow one of the missing refunds through the timeline. What exactly did its confirm promise?
  - >-
    A message that matches no binding is dropped, and confirmed. One flag on the publish makes the broker hand it back
    first.
  - >-
    Publish as `mandatory`. In amqplib, collect what arrives at `channel.on('return', …)`, which is complete once the
    confirms are in. In pika, catch `pika.exceptions.UnroutableError`. Send those refunds to `refunds.manual`, and wait
    for their confirms too.
steps:
  set-up: Finance sets up its exchange and queues
goals:
  teams: Each team gets its own refunds, once
  none-lost: Every other refund is in `refunds.manual`
  confirmed: The broker confirms everything before `refunder` ends
