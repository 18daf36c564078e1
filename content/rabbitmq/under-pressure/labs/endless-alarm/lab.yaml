title: "Incident: the alarm that never clears"
brief: |
  The archiver was down for the night, `reports` filled the disk, and the disk alarm has blocked every publisher. Somebody has
  started the archiver again, which should free the disk. It took a few reports, and then went quiet with no error.

  `archiver.js` consumes `reports`. It writes each one to the archive, which takes 100 ms, and acknowledges it after that. It
  also publishes `{"archived": "report-17"}` to `progress`, for a dashboard. These notes need no confirms and may come late,
  but each must be sent once, after its report is written.

  Make the archiver empty `reports`. It must keep working during this alarm, and during any other. A second alarm may come at any moment,
  and last up to 30 seconds.
hints:
  - Run it, and read the listings. What is the state of the archiver’s connection, and what did it do to get there?
  - >-
    The broker reads nothing from a blocked connection, not even acks. A second channel does not help, because it shares
    the connection.
  - >-
    Open a second connection, only for publishing. Do not wait for a confirm before the ack: no confirm comes until the
    alarm clears.
debrief: |
  Only acks could free the disk, and they were stuck behind a publish. With a connection of its own, the consumer is never
  blocked. That was enough here because the notes may be late. A consumer that must have its result confirmed before it
  acknowledges cannot work during an alarm at all, so its queue needs a length limit.
steps:
  declare: Declare `reports` and `progress`
  night: Reports arrive all night, until the disk is full
  working: "`archiver` works on the backlog"
  second-alarm: Something else uses up the memory
  during: The memory alarm lasts for a while
  list: List the connections and the queues
  clear: The memory is freed
  finish: Wait for the rest
goals:
  keeps-working: "`archiver` keeps acknowledging during an alarm"
  all-archived: Every report is written, and then acknowledged
  dashboard: The dashboard gets a note for every report
