title: "Incident: the stream that ignores its limit"
brief: |
  A small box in the greenhouse runs RabbitMQ, and its disk has filled up. Nearly all of it is the stream `readings`,
  although that was declared with a limit of 30,000 bytes. The limit shows up in `rabbitmqctl`, and is spelt correctly.

  The box has been wiped. `topology.js` will declare the stream again, after any `rabbitmqctl` commands in `operator.sh`
  have been run. Change either.

  The sensor then publishes 100 readings of 1,000 bytes each, one at a time and up to ten minutes apart. Afterwards the stream may
  hold 50 of them at most, and a dashboard that reads it from the start, up to a day later, must find at least the newest 15.
hints:
  - A stream does not remove messages one by one. What does it remove?
  - >-
    It removes whole segment files, and a segment is 500 MB unless you say otherwise. How many segments do 100 readings
    fill?
  - >-
    Add `x-stream-max-segment-size-bytes`. Make it a good deal smaller than the limit, so that removing one segment
    leaves enough.
steps:
  readings: The sensor publishes 100 readings
  lull: Some time may pass
  dashboard: The dashboard reads from the start
goals:
  fits: At most 50 readings are left
  recent: The dashboard finds the newest 15
  still-a-stream: "`readings` is still a stream"
