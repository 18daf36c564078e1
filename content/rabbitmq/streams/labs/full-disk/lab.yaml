title: "Incident: the stream that ignores its limit"
brief: |
  A small computer in a greenhouse runs RabbitMQ, and its disk is full. The stream `readings` takes up nearly all of it,
  although it was declared with a limit of 30,000 bytes. `rabbitmqctl` shows the limit, and it is spelt correctly.

  The disk has now been erased. Any `rabbitmqctl` commands in `operator.sh` run first, and then `topology.js` declares
  the stream again. You may change either file.

  The sensor then publishes 100 readings of 1,000 bytes each, one at a time and up to ten minutes apart. Afterwards, the
  stream may hold at most 50 of them. A dashboard reads the stream from the start, up to a day later, and must find at
  least the newest 15.
hints:
  - A stream does not remove messages one by one. What does it remove?
  - >-
    It removes whole segment files, and a segment is 500 MB unless you say otherwise. How many segments do 100 readings
    fill?
  - >-
    Add `x-stream-max-segment-size-bytes`. Make it much smaller than the limit, so that enough readings are left after a
    segment is removed.
steps:
  readings: The sensor publishes 100 readings
  lull: Some time may pass
  dashboard: The dashboard reads from the start
goals:
  fits: At most 50 readings are left
  recent: The dashboard finds the newest 15
  still-a-stream: "`readings` is still a stream"
