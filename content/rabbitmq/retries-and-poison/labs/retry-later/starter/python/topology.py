import os

import pika

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()

channel.queue_declare('hooks.sent', durable=True)
channel.queue_declare('hooks.parked', durable=True)
channel.queue_declare('hooks', durable=True)

connection.close()
