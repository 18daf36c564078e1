import os

import pika

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()

channel.queue_declare('invoices.failed', durable=True)
channel.exchange_declare('invoices.dead', 'fanout', durable=True)
channel.queue_bind('invoices.failed', 'invoices.dead', '')

connection.close()
