title: "Incident: the importer is busy, and nothing is imported"
brief: |
  Since this morning, the backlog in `imports` has kept growing. `importer.js` is running and connected, and restarting
  it did not help.

  Partner shops publish orders to `imports`. An order is good if its content type is exactly `application/json`, and its
  body is a JSON object whose `id` is a string and whose `quantity` is a whole number. The importer must publish each
  good order, as JSON, to `orders`.

  Fix the importer so that good orders are imported again. Support wants to see every other message that a partner
  sends, so publish those to `imports.parked`, with the same bytes and the same content type. Acknowledge each message
  after you have published it to one of those two queues. All three queues exist.
hints:
  - >-
    Run it, and follow the first message that does not reach `orders`. How often is it delivered? Could another attempt
    ever succeed?
  - >-
    Check three things: the content type, whether the body parses, and its fields. Valid JSON can still be `null`, or
    have a quantity of `"3"`.
  - >-
    When any check fails, publish the original body to `imports.parked` with its content type, wait for the confirm, and
    then acknowledge the original.
steps:
  declare: Declare the queues
  partners-publish: The partners publish
goals:
  imported: Every good order reaches `orders`, and nothing else does
  parked: Everything else is in `imports.parked`, unchanged
  drained: The importer acknowledges each message after publishing it
