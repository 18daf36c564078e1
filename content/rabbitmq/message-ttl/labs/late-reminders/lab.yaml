title: "Incident: the two-second reminder took eight"
brief: |
  Reminders are never early and never lost, but some are very late. It happens only when several are pending. Tested
  alone, each one is punctual.

  `schedule.js` reads reminders from `input.json`. Each has a `delayMs` of 2000, 5000 or 8000. It hands them to
  the broker, and ends at once. It runs twice, up to a minute apart, with different reminders. Any number may be pending.

  Each reminder must arrive in the queue `reminders.due`, as the same JSON, within a second after its delay is
  over. The broker must still do the waiting, and as now, a restart must not lose a reminder. `reminders.due` exists,
  and you may declare whatever else you like.
hints:
  - Find a late reminder, and note when it left its waiting queue. What else left at that moment?
  - >-
    A message expires only at the head of its queue. If all the messages in a queue have the same TTL, the head is
    always the next one due.
  - >-
    Declare a waiting queue for each delay, such as `reminders.wait.2000`, each dead-lettering to `reminders.due`.
    Publish each reminder to the one for its delay.
steps:
  declare: Declare `reminders.due`
  lull: Some time may pass
  more-reminders: Run `schedule` with more reminders
goals:
  all-due: Every reminder reaches `reminders.due`, once
  punctual: Each arrives within a second after its delay
