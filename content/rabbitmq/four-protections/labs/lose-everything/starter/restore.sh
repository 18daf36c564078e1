# Run once, on the new and empty cluster.
rabbitmqctl list_queues name type messages
