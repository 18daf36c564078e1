import os

import pika

url = os.environ.get('AMQP_URL', 'amqp://localhost')
connection = pika.BlockingConnection(pika.URLParameters(url))
channel = connection.channel()
channel.confirm_delivery()
persistent = pika.BasicProperties(delivery_mode=2)


def where_to_start():
    method, _, note = channel.basic_get('mailer.notes')
    if method is None:
        return 'first'
    channel.basic_nack(method.delivery_tag)  # It is needed again if this run gets no further.
    return int(note) + 1


def mail(channel, method, properties, body):
    channel.basic_publish('', 'emails', body, persistent)
    offset = int(properties.headers['x-stream-offset'])
    channel.basic_publish('', 'mailer.notes', str(offset), persistent)
    channel.basic_ack(method.delivery_tag)


channel.basic_qos(prefetch_count=1)
channel.basic_consume('orders.log', mail, arguments={'x-stream-offset': where_to_start()})
channel.start_consuming()
