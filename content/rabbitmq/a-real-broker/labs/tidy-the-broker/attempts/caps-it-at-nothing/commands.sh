rabbitmqctl delete_queue feed-c
rabbitmqctl delete_queue feed-e
rabbitmqctl set_policy empty '^feed-b$' '{"max-length": 0}' --apply-to queues
