import os

import pika

url = os.environ.get('AMQP_URL', 'amqp://localhost')
connection = pika.BlockingConnection(pika.URLParameters(url))
channel = connection.channel()

channel.queue_declare('labels', durable=True, arguments={
    'x-queue-type': 'quorum',
})

connection.close()
