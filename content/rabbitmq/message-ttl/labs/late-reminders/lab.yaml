title: "Incident: the two-second reminder took eight"
brief: |
  Reminders are never early and never lost, but some are very late. It happens only when several are waiting. A single
  reminder always arrives on time.

  `schedule.js` reads reminders from `input.json`. Each has a `delayMs` of 2000, 5000 or 8000. The program publishes
  them, and exits immediately. It runs twice, up to a minute apart, with different reminders. Any number of reminders
  may be waiting.

  Each reminder must arrive in the queue `reminders.due`, as the same JSON, within a second after its delay ends. The
  reminders must still wait in the broker, and a restart must still not lose any. `reminders.due` exists, and you may
  declare anything else that you need.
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
