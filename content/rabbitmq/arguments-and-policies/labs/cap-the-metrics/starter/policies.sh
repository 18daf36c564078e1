# Set your policy here, above the listing.

rabbitmqctl list_queues name messages policy
