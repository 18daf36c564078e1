import os

import pika

url = os.environ.get('AMQP_URL', 'amqp://localhost')
connection = pika.BlockingConnection(pika.URLParameters(url))
channel = connection.channel()

# Work: each order is packed once.
channel.queue_declare('shipments', durable=True, arguments={'x-queue-type': 'quorum'})
channel.queue_bind('shipments', 'sales', '')

# History: every audit reads all of it.
channel.queue_declare('ledger', durable=True, arguments={'x-queue-type': 'stream'})
channel.queue_bind('ledger', 'sales', '')

connection.close()
