title: "Incident: accepted jobs are never printed"
brief: |
  On busy days, some customers of the print shop never get their prints. They are always among the first to order. The
  broker confirmed their jobs, but the printer never received them, and no error was logged.

  `topology.js` declares `jobs`, a classic queue, on an empty broker. Other branches of the shop also publish to it, at
  any time. Later, while the printer is off, `intake.js` publishes the jobs in `input.json`.

  At most 5 jobs may wait. Keep that rule, and let the broker enforce it. A job that was accepted must never be lost,
  even in a restart.

  Publish each new job to `jobs` once. If there is no room, the job must go to `jobs.declined`, so that its customer can
  be told, and it must be just as safe there. The broker can take seconds to answer a publish, and `intake.js` must wait
  for every answer before it exits.
hints:
  - Run it, and follow the first job that was published. Why did it leave the queue, and who was told?
  - >-
    Two things need to change. The queue must refuse the new job, and something must then send that job to
    `jobs.declined`.
  - >-
    Add `'x-overflow': 'reject-publish'`. A refused publish is nacked, which makes `waitForConfirms` throw (in pika,
    `basic_publish` raises `NackError`): catch that for each job, and publish the job to `jobs.declined`.
steps:
  other-branch: Another branch publishes some jobs
  first-job: Wait for its first job
  other-branch-again: The other branch may publish more
goals:
  limit: The broker lets no more than five jobs wait
  kept: Every accepted job is still waiting
  declined: Every job that found no room is in `jobs.declined`
