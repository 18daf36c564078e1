title: Our best customers get no email
brief: |
  Some customers say that they got a parcel but no email, although they have had emails from us before. No queue has a
  backlog, and no service logs an error.
hints:
  - >-
    Compare the totals of the queues on each side of the service that writes emails. Orders with no address explain only
    part of the gap.
  - >-
    When does that service decide to send nothing? Where does the value that it looks at come from?
cause: Different messages had the same message id
lesson: message-identity
debrief: |
  `payments.js` used the customer's id as the `messageId`. `mailer.js` skips an id that it has seen, to avoid sending an
  email twice, so it skipped every order after a customer's first.

  The broker neither sets nor checks `message_id`. The publisher must make it the same for each copy of one message, and
  different for all others. The fault showed in one service, and its cause was in another.
edits:
  - file: payments.js
    replace: "messageId: order.id"
    with: "messageId: order.customer"
