# Run before topology.js.
rabbitmqctl set_policy small-segments '^readings$' '{"stream-max-segment-size-bytes": 8000}' --apply-to streams
