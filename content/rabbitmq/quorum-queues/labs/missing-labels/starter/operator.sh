# Run after topology.js.
rabbitmqctl list_queues name type arguments policy
