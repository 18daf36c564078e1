import os

import pika

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()

channel.exchange_declare('scans', 'headers', durable=True)
for queue in ['ocr', 'review', 'archive']:
    channel.queue_declare(queue, durable=True)

# Bind the queues here.

connection.close()
