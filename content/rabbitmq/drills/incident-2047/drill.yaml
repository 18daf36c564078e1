title: Paid for, but never sent
brief: |
  Support has a growing list of customers who were charged and got their email, but no parcel. Most customers are served
  as usual. The warehouse says that it has packed everything that it was given.
hints:
  - >-
    Every paid order should reach two queues. Compare the totals of the two.
  - >-
    Find out how a paid order gets to each queue, and which orders could be treated differently.
cause: A topic binding did not match every routing key
lesson: exchanges-and-bindings
debrief: |
  `packing` was bound with `order.paid.*`, and `*` matches exactly one word. The region `north.isles` makes the key
  `order.paid.north.isles`, which has one word more. `receipts` is bound with `#`, so the message was routed and
  confirmed, and even `mandatory` would not have returned it.

  The sign is two queues that should get the same messages, but have different incoming rates. `list_bindings` shows
  why. Bind with `#`, or keep dots out of the values in a key.
edits:
  - file: warehouse.js
    replace: "'order.paid.#'"
    with: "'order.paid.*'"
