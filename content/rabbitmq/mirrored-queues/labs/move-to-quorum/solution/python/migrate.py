import os

import pika

url = os.environ.get('AMQP_URL', 'amqp://localhost')
connection = pika.BlockingConnection(pika.URLParameters(url))
channel = connection.channel()
channel.confirm_delivery()

channel.queue_declare('orders.v2', durable=True, arguments={
    'x-queue-type': 'quorum',
    'x-max-length': 10_000,
})

channel.queue_bind('orders.v2', 'sales', 'placed')
channel.queue_unbind('orders', 'sales', 'placed')

while True:
    method, properties, body = channel.basic_get('orders')
    if method is None:
        break
    channel.basic_publish('', 'orders.v2', body, properties)  # Blocks until the confirm.
    channel.basic_ack(method.delivery_tag)

channel.queue_delete('orders', if_empty=True)

connection.close()
