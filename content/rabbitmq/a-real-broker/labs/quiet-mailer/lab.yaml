title: "Incident: the mailer goes quiet"
brief: |
  From support: “Welcome mails stop a little while after each restart of the mailer. It is still running, still
  connected, and logs no error. Lately, restarting does not help either.”

  `mailer.js` takes signups from `signups`. For each signup whose `wantsMail` is true, it publishes a message such as
  `welcome user-17` to `outbox`. The others get no mail. The story ends with two `rabbitmqctl` listings. Read them in
  the console before you read the code.

  Fix the mailer so that it sends every welcome mail, and leaves `signups` empty. People sign up at any time, so keep
  it running.
hints:
  - The queue has a consumer, and it has ready messages. When does the broker stop delivering to a connected consumer?
  - >-
    Compare `messages_unacknowledged` with `prefetch_count`. Which signups is the mailer holding, and what do they have
    in common?
  - The handler must acknowledge or reject every message. A signup that needs no mail is finished, so acknowledge it.
steps:
  sign-ups: People sign up
  late: Somebody else signs up
  list-queues: List the queues
  list-consumers: List the consumers
goals:
  welcomed: Everyone who wants a mail gets one
  drained: Nothing is left in `signups`
  still-safe: A crash of the mailer would lose no mail
