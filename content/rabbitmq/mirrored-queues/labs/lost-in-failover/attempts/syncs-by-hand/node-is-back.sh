rabbitmqctl sync_queue orders
rabbitmqctl list_queues name messages policy
