import os

import pika

url = os.environ.get('AMQP_URL', 'amqp://localhost')
connection = pika.BlockingConnection(pika.URLParameters(url))
channel = connection.channel()
channel.confirm_delivery()
persistent = pika.BasicProperties(delivery_mode=2)


def mail(channel, method, properties, body):
    channel.basic_publish('', 'emails', body, persistent)
    channel.basic_ack(method.delivery_tag)


channel.basic_qos(prefetch_count=1)
channel.basic_consume('orders.log', mail)
channel.start_consuming()
