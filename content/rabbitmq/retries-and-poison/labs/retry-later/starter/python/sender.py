import json
import os

import pika

with open('input.json', encoding='utf-8') as file:
    hosts_down = json.load(file)

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()
channel.confirm_delivery()  # Each publish now waits until the broker has taken it.
channel.basic_qos(prefetch_count=1)


def deliver(hook):
    """Stands for the HTTP call, and says whether it worked."""
    return hook['host'] not in hosts_down


def move_to(queue, method, body):
    channel.basic_publish('', queue, body, pika.BasicProperties(delivery_mode=2))
    channel.basic_ack(method.delivery_tag)


def on_hook(channel, method, properties, body):
    if deliver(json.loads(body)):
        move_to('hooks.sent', method, body)
    else:
        channel.basic_reject(method.delivery_tag, requeue=False)


channel.basic_consume('hooks', on_hook)
channel.start_consuming()
