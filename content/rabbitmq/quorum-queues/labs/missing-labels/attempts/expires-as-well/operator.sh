# Run after topology.js.
rabbitmqctl set_policy patient-labels '^labels$' '{"delivery-limit": 40, "message-ttl": 600000}' --apply-to quorum_queues
rabbitmqctl list_queues name type arguments policy
