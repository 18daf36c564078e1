import os

import pika

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()

channel.queue_declare('frames', durable=True, arguments={'x-max-length': 5, 'x-max-length-bytes': 4000})

connection.close()
