rabbitmqctl delete_queue feed-b
rabbitmqctl delete_queue feed-c
rabbitmqctl delete_queue feed-d
rabbitmqctl delete_queue feed-e
