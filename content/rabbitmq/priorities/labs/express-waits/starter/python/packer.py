import os
import time

import pika

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()
channel.confirm_delivery()  # Each publish now waits until the broker has taken it.
channel.basic_qos(prefetch_count=250)


# There is one bench, so each parcel waits for the one before it.
def pack(channel, method, properties, body):
    time.sleep(0.4)
    channel.basic_publish('', 'packed', body, pika.BasicProperties(delivery_mode=2))
    channel.basic_ack(method.delivery_tag)


channel.basic_consume('parcels', pack)
channel.start_consuming()
