title: "Incident: refunds sent, and never paid"
brief: |
  Some customers have waited weeks for their money. The log of `refunder.js` shows that the broker confirmed every one
  of their refunds, but Finance says that it never received them. The broker has not been restarted all year.

  `refunder.js` reads refunds from `input.json`, and publishes each one, as JSON, to the exchange `refunds`, with its
  country as the routing key. Two teams in Finance read `refunds.red` and `refunds.blue`. They divide the countries
  between them, and do not tell you how. Finance also has a queue `refunds.manual`, for any refund that neither team
  gets.

  Find out why refunds are lost. Then make sure that each refund reaches exactly one of the three queues, as a
  persistent message. The bindings belong to Finance, so do not add or remove any. `refunder.js` must exit by itself,
  and only after the broker has confirmed everything that it published.
hints:
  - Run it, and follow one of the missing refunds through the timeline. What exactly did its confirm promise?
  - >-
    A message that matches no binding is dropped, and still confirmed. One flag on the publish makes the broker return
    it to you first.
  - >-
    Publish as `mandatory`. In amqplib, collect the messages that arrive at `channel.on('return', …)`. Once all the
    confirms have arrived, there will be no more returns. In pika, catch `pika.exceptions.UnroutableError`. Send the
    returned refunds to `refunds.manual`, and wait for their confirms too.
steps:
  set-up: Finance sets up its exchange and queues
  publishing: "`refunder` publishes"
  disk-recovers: The disk is quick again
goals:
  teams: Each team gets its own refunds, once
  none-lost: Every other refund is in `refunds.manual`
  confirmed: The broker confirms everything before `refunder` ends
