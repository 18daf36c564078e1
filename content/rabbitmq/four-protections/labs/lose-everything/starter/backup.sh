# Run every night, while the cluster is healthy.
rabbitmqctl list_queues name type messages
