rabbitmqctl purge_queue cache.photos
