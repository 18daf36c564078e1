import json
import os

import pika

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()

queue = channel.queue_declare('', exclusive=True).method.queue
channel.queue_bind(queue, 'sales', routing_key='')


def show(channel, method, properties, body):
    order = json.loads(body)
    print(f"{order['quantity']} x {order['product']}")
    channel.basic_ack(method.delivery_tag)


channel.basic_consume(queue, show)
channel.start_consuming()
