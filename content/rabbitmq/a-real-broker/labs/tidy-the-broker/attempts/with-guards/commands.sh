rabbitmqctl purge_queue feed-b
rabbitmqctl purge_queue feed-c
rabbitmqctl purge_queue feed-e
rabbitmqctl delete_queue feed-c --if-unused --if-empty
rabbitmqctl delete_queue feed-e --if-unused --if-empty
