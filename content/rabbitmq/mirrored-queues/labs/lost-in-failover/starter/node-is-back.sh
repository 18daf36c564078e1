# Run each time that a patched node has started.
rabbitmqctl list_queues name messages policy
