import os

import pika

url = os.environ.get('AMQP_URL', 'amqp://localhost')
connection = pika.BlockingConnection(pika.URLParameters(url))
channel = connection.channel()

channel.queue_declare('invoices', durable=True)
channel.queue_declare('receipts', durable=True)
channel.queue_declare('payments', durable=True, arguments={'x-queue-type': 'quorum'})
channel.queue_declare('prices', durable=True)

connection.close()
