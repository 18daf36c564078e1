# Run after topology.js.
rabbitmqctl set_policy patient-labels '^labels$' '{"x-delivery-limit": 40}' --apply-to quorum_queues
rabbitmqctl list_queues name type arguments policy
