import json
import os

import pika

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()
channel.confirm_delivery()  # Each publish now waits until the broker has taken it.
channel.basic_qos(prefetch_count=1)


def send(queue, body, content_type):
    channel.basic_publish('', queue, body, pika.BasicProperties(delivery_mode=2, content_type=content_type))


def is_good(properties, body):
    if properties.content_type != 'application/json':
        return False
    try:
        order = json.loads(body)
    except ValueError:
        return False
    return isinstance(order, dict) and isinstance(order.get('id'), str) and type(order.get('quantity')) is int


def on_message(channel, method, properties, body):
    queue = 'orders' if is_good(properties, body) else 'imports.parked'
    send(queue, body, properties.content_type)
    channel.basic_ack(method.delivery_tag)


channel.basic_consume('imports', on_message)
channel.start_consuming()
