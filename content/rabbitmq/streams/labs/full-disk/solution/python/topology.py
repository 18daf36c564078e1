import os

import pika

url = os.environ.get('AMQP_URL', 'amqp://localhost')
connection = pika.BlockingConnection(pika.URLParameters(url))
channel = connection.channel()

channel.queue_declare('readings', durable=True, arguments={
    'x-queue-type': 'stream',
    'x-max-length-bytes': 30_000,
    'x-stream-max-segment-size-bytes': 10_000,
})

connection.close()
