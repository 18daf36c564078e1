title: "Incident: the importer is busy, and nothing is imported"
brief: |
  Since this morning the backlog in `imports` has only grown. `importer.js` is running and connected, and a
  restart changed nothing.

  Partner shops publish orders to `imports`. An order is good if its content type is exactly `application/json`,
  and its body is a JSON object with a text `id` and a whole-number `quantity`. The importer must publish each
  good order, as JSON, to `orders`.

  Get the orders moving. Support wants to see anything else that a partner sends, so that belongs in
  `imports.parked`, with the same bytes and the same content type. Acknowledge each message once you have passed it
  on. All three queues exist.
hints:
  - >-
    Run it, and follow the first message that does not reach `orders`. How often is it delivered? Could another try ever
    go differently?
  - >-
    There are three ways to be bad: the label, the syntax and the shape. JSON that parses can still be `null`, or have a
    quantity of `"3"`.
  - >-
    When any check fails, publish the body’s own bytes to `imports.parked` with its content type, wait for the confirm,
    and then acknowledge the original.
steps:
  declare: Declare the queues
  partners-publish: The partners publish
goals:
  imported: Every good order reaches `orders`, and nothing else does
  parked: Everything else is in `imports.parked`, as it came
  drained: The importer acknowledges each message, once it has passed it on
