title: "Incident: the mailer goes quiet"
brief: |
  From support: “Welcome mails stop a little while after each restart of the mailer. It is still running, still
  connected, and logs no error. Lately, restarting does not help either.”

  `mailer.js` takes signups from `signups`. For each whose `wantsMail` is true, it publishes `welcome user-17` to
  `outbox`. The others get no mail. The story ends with two `rabbitmqctl` listings: read them in the console before you
  read the code.

  Get the mails flowing, and leave `signups` empty.
hints:
  - The queue has a consumer, and it has ready messages. When does the broker not deliver to a consumer that is there?
  - >-
    Compare `messages_unacknowledged` with `prefetch_count`. Which signups is the mailer holding, and what do they have
    in common?
  - Every path through the handler must settle its message. Skipping a signup is finishing with it, so acknowledge it.
steps:
  sign-ups: People sign up
  list-queues: List the queues
  list-consumers: List the consumers
goals:
  welcomed: Everyone who wants a mail gets one
  drained: Nothing is left in `signups`
  still-safe: A crash of the mailer would lose no mail
