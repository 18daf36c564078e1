import os

import pika

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()

channel.exchange_declare('sales', passive=True)

channel.queue_declare('invoices.v2', durable=True, arguments={'x-single-active-consumer': True})
channel.queue_bind('invoices.v2', 'sales', routing_key='')
channel.queue_unbind('invoices', 'sales', routing_key='')

connection.close()
