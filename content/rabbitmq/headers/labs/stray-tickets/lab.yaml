title: "Incident: support tickets in the payroll queue"
brief: |
  Payroll keeps finding customers’ support tickets in its queue, `payroll`. Nobody has bound it to anything, and no code but
  theirs names it. While looking into it, someone opened one of those messages on the management page and saw
  something that got the security team involved.

  `gateway.js` turns the incoming mail in `input.json` into tickets. Each must reach `tickets`, and no other
  queue, with the body that it has now. The help desk relies on two headers, `Language` and `Trace-Id`, and reads
  no others.

  Mail can come with any fields at all, and may lack those two. Its ticket then needs neither header. Make sure that the broker is given nothing that the help desk does not need.
hints:
  - Open a ticket that reached `payroll`, and read all its headers. Then open one that did not.
  - >-
    The broker takes the headers `CC` and `BCC` as extra routing keys. Through the default exchange, a routing key is
    the name of a queue.
  - >-
    A list of forbidden fields will always miss one. Build the headers afresh, from `Language` and `Trace-Id` alone,
    where the mail has them.
steps:
  declare: Declare the queues
goals:
  delivered: The help desk gets every ticket, with the headers that it needs
  no-strays: No ticket reaches `payroll`
  nothing-else: Tickets give nothing else away
