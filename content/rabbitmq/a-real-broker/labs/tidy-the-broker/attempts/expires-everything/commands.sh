rabbitmqctl list_queues name messages_ready messages_unacknowledged consumers
rabbitmqctl list_bindings source_name destination_name routing_key

rabbitmqctl delete_queue feed-c
rabbitmqctl delete_queue feed-e
rabbitmqctl purge_queue feed-b
rabbitmqctl set_policy tidy '^feed-[ad]' '{"expires": 86400000}' --apply-to queues
