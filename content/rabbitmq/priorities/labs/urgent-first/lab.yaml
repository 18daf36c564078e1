title: Let urgent mail overtake
brief: |
  `outbox.js` declares the classic queue `mail` on an empty broker, and publishes the messages in `input.json`
  to it. It runs twice before the mailer starts. Each message has a `kind`, and a run need not have every kind.

  The mailer must get every `password-reset` first, then every `receipt`, then every `newsletter`. That holds however
  many wait, and for however long. Within a kind, the order must stay as it was. Use one queue, and since every level has a cost, a maximum priority of no more
  than 5.
hints:
  - "It takes two things: a queue that has priorities, and messages that have one."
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
