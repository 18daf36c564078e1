title: Get ready for 4.3
brief: |
  `mailer.js` works on RabbitMQ 4.2, and the broker moves to 4.3 next month. Make it work on both. Use the release switch to see what
  happens today and what would happen then.

  The mailer consumes the quorum queue `mails`. A mail takes 500 ms to send, and fails if its `to` has no `@`. A mail that fails
  must be put back, so that the queue counts its tries and moves it to `mails.parked`.

  For a mail that is sent, the mailer publishes `{"sent": "mail-17"}` to `mail-status`, and then acknowledges the mail. It declares that queue
  itself, as a classic queue that dashboards read over their own connections. The queue must not stay for ever: the broker must delete it
  once it has been unused for some time between a minute and an hour.
hints:
  - Switch to 4.3, and run it. The first error hides the others, so mend one thing at a time.
  - >-
    4.3 refuses a queue that is neither durable nor exclusive, and the argument `x-queue-version` set to 1. A durable queue with
    `x-expires` also goes away by itself.
  - On 4.3, `nack` does not count towards the delivery limit. `reject`, with requeue, counts on both releases.
debrief: |
  Two of the three changes fail at once, so any test on 4.3 finds them. The third raises no error: a bad mail just goes round for ever.
  Before an upgrade, run the tests of your failure paths on the new release too.
steps:
  declare: Declare `mails` and `mails.parked`, and publish some mails
goals:
  declares: "4.3 accepts what `mailer` declares"
  parks: A mail that keeps failing is parked on both releases
  reports: Each mail that is sent is reported, and then acknowledged
  goes-away: "`mail-status` is shared, and goes away when it is unused"
