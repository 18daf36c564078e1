# Run after topology.js.
rabbitmqctl set_policy patient-labels '^labels$' '{"delivery-limit": 50}' --apply-to quorum_queues
rabbitmqctl list_queues name type arguments policy
