import json
import os

import pika

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()
channel.confirm_delivery()  # Each publish now waits until the broker has taken it.
channel.basic_qos(prefetch_count=10)


def on_dead_letter(channel, method, properties, body):
    order_id = json.loads(body)['id']
    headers = properties.headers
    print(order_id, headers)


channel.basic_consume('dead', on_dead_letter)
channel.start_consuming()
