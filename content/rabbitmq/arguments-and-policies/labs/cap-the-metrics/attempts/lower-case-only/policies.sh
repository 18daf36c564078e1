rabbitmqctl set_policy metrics-cap '^metrics\.[a-z]' '{"max-length": 5}' --apply-to queues
rabbitmqctl list_queues name messages policy
