# Run once, on the new and empty cluster.
rabbitmqctl export_definitions definitions.json
rabbitmqctl import_definitions definitions.json
rabbitmqctl list_queues name type messages
