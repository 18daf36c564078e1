# Run once, on the new and empty cluster.
rabbitmqctl import_definitions definitions.json
rabbitmqctl list_queues name type messages
