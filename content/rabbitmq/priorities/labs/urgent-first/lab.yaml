title: Deliver urgent mail first
brief: |
  `outbox.js` declares the classic queue `mail` on an empty broker, and publishes the messages in `input.json`
  to it. It runs twice before the mailer starts. Each message has a `kind`, and a run need not have every kind.

  The mailer must get every `password-reset` first, then every `receipt`, and then every `newsletter`. This must be true
  however many messages are waiting, and however long they wait. Messages of the same kind must stay in their original
  order. Use one queue. Every priority level uses resources, so its maximum priority must be 5 or less.
hints:
  - >-
    You need two things: a queue that supports priorities, and a priority on each message.
  - >-
    The queue argument is `x-max-priority`. The message property is `priority`, and a higher number goes first. Anything
    above the maximum counts as the maximum.
  - >-
    Declare `mail` with `'x-max-priority': 2`, and publish resets with priority 2, receipts with 1, and newsletters with
    0.
steps:
  more-mail: Run `outbox` with more mail
goals:
  few-levels: "`mail` has priorities, with a maximum of no more than 5"
  in-order: The mailer gets resets, then receipts, then newsletters
