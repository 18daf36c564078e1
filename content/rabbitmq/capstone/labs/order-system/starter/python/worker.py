import json
import os

import pika

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()


def ship(channel, method, properties, body):
    channel.basic_ack(method.delivery_tag)
    order = json.loads(body)
    channel.basic_publish('', 'shipments', json.dumps({'shipped': order['id']}).encode())


channel.basic_consume('orders', ship)
channel.start_consuming()
