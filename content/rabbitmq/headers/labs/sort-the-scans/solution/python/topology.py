import os

import pika

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()

channel.exchange_declare('scans', 'headers', durable=True)
for queue in ['ocr', 'review', 'archive']:
    channel.queue_declare(queue, durable=True)

channel.queue_bind('ocr', 'scans', '', arguments={'x-match': 'all', 'format': 'pdf', 'dpi': 600})
channel.queue_bind('review', 'scans', '', arguments={'x-match': 'any', 'format': 'png', 'signed': False})
channel.queue_bind('archive', 'scans', '', arguments={'x-match': 'all'})

connection.close()
