import json
import os
import sys

import pika

table = sys.argv[1]

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()

queue = channel.queue_declare('', exclusive=True).method.queue
channel.queue_bind(queue, 'kitchen', routing_key=table)


def show(channel, method, properties, body):
    dish = json.loads(body)
    print(f"{table}: {dish['product']} is ready")
    channel.basic_ack(method.delivery_tag)


channel.basic_consume(queue, show)
channel.start_consuming()
