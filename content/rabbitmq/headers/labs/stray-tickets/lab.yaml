title: "Incident: support tickets in the payroll queue"
brief: |
  The payroll team keeps finding customers’ support tickets in its queue, `payroll`. Nobody has bound that queue to
  anything, and only the payroll team’s code uses its name. Someone opened one of those messages on the management page,
  and saw something in it that they reported to the security team.

  `gateway.js` turns the incoming mail in `input.json` into tickets. Each ticket must reach `tickets`, and no other
  queue, with the same body as now. The help desk needs two headers, `Language` and `Trace-Id`, and reads no others.

  A mail can have any fields. If it lacks one of those two, its ticket does not need that header. Make sure that you
  send the broker nothing that the help desk does not need.
hints:
  - Open a ticket that reached `payroll`, and read all its headers. Then open one that did not.
  - >-
    The broker takes the headers `CC` and `BCC` as extra routing keys. Through the default exchange, a routing key is
    the name of a queue.
  - >-
    A list of forbidden fields will always miss one. Build a new table of headers, and copy only `Language` and
    `Trace-Id` into it, if the mail has them.
steps:
  declare: Declare the queues
goals:
  delivered: The help desk gets every ticket, with the headers that it needs
  no-strays: No ticket reaches `payroll`
  nothing-else: Tickets carry no other information
