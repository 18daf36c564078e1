rabbitmqctl purge_queue metrics.cpu
