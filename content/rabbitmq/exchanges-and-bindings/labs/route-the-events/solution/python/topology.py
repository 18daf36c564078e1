import os

import pika

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()

channel.exchange_declare('shop.events', 'topic', durable=True)

channel.queue_declare('shipping', durable=True)
channel.queue_bind('shipping', 'shop.events', routing_key='order.paid.*')

channel.queue_declare('eu-tax', durable=True)
channel.queue_bind('eu-tax', 'shop.events', routing_key='*.*.eu')

channel.queue_declare('support', durable=True)
channel.queue_bind('support', 'shop.events', routing_key='refund.#')
channel.queue_bind('support', 'shop.events', routing_key='order.cancelled.*')

channel.queue_declare('archive', durable=True)
channel.queue_bind('archive', 'shop.events', routing_key='#')

connection.close()
