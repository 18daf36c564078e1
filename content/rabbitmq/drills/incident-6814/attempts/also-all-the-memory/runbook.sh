# Commands for the broker. They run before the services start.
# A command that changes something at the prompt is added here for you.
rabbitmqctl set_vm_memory_high_watermark 0.9
rabbitmqctl set_disk_free_limit 500MB
