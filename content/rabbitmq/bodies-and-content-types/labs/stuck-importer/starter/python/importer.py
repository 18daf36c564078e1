import json
import os

import pika

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()
channel.confirm_delivery()  # Each publish now waits until the broker has taken it.
channel.basic_qos(prefetch_count=1)


def send(queue, body, content_type):
    channel.basic_publish('', queue, body, pika.BasicProperties(delivery_mode=2, content_type=content_type))


def on_message(channel, method, properties, body):
    try:
        order = json.loads(body)
        send('orders', body, 'application/json')
        print('Imported', order['id'])
        channel.basic_ack(method.delivery_tag)
    except Exception:
        connection.call_later(0.5, lambda: channel.basic_nack(method.delivery_tag))


channel.basic_consume('imports', on_message)
channel.start_consuming()
