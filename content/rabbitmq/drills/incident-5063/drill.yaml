title: The courier is waiting
brief: |
  Not one parcel has left since this morning's release. Customers are being charged, and their emails arrive. The
  release passed all its tests, on a new broker.
hints:
  - >-
    Which queue is growing, and who reads it?
  - >-
    Read the logs from the beginning. Compare what the code asks for with what the broker has.
cause: A release declared an existing queue with different arguments
lesson: declaration-contracts
debrief: |
  `warehouse.js` declared `packing` as a quorum queue, but it already existed as a classic queue. The broker refused
  with 406 `PRECONDITION_FAILED` and closed the channel, so the service never consumed. On a new broker, the same code
  creates the queue and works.

  The sign is a queue with no consumer. Deleting the queue would let the service start, and would lose every order in
  it. Declare the queue as it is, and move to a new queue later, with a planned migration.
edits:
  - file: warehouse.js
    replace: "assertQueue('packing');"
    with: "assertQueue('packing', { arguments: { 'x-queue-type': 'quorum' } });"
