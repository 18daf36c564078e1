import json
import os
import time

import pika

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()


def bake(channel, method, properties, body):
    cake = json.loads(body)
    time.sleep(cake['bakeMs'] / 1000)
    channel.basic_publish('', 'baked', cake['id'].encode())
    channel.basic_ack(method.delivery_tag)


channel.basic_consume('cakes', bake)
channel.start_consuming()
