rabbitmqctl set_policy metrics-cap '^metrics\.' '{"max-length": 5}' --apply-to classic_queues
rabbitmqctl list_queues name messages policy
