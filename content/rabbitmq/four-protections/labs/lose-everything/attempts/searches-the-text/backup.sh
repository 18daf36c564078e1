# Run every night, while the cluster is healthy.
rabbitmqctl export_definitions definitions.json
