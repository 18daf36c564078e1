import json
import os

import pika

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()

channel.queue_declare('orders', durable=True)
channel.queue_declare('labels', durable=True)


def label(channel, method, properties, body):
    order = json.loads(body)
    text = f"{order['id']}: {order['quantity']} x {order['product']}"
    channel.basic_publish('', 'labels', text.encode())
    channel.basic_ack(method.delivery_tag)


channel.basic_consume('orders', label)
channel.start_consuming()
