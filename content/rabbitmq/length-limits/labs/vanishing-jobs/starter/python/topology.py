import os

import pika

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()

channel.queue_declare('jobs.declined', durable=True)
channel.queue_declare('jobs', durable=True, arguments={
    'x-queue-type': 'classic',
    'x-max-length': 5,
})

connection.close()
