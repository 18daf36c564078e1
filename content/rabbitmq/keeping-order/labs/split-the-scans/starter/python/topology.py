import os

import pika

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()

channel.exchange_declare('scans', 'fanout', durable=True)
for queue in ['scans.1', 'scans.2', 'scans.3']:
    channel.queue_declare(queue, durable=True, arguments={'x-queue-type': 'quorum'})
    channel.queue_bind(queue, 'scans', '')

connection.close()
