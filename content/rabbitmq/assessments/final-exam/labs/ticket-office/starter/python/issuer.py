import os

import pika

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()


def on_booking(channel, method, properties, body):
    print(properties.message_id, body.decode())


channel.basic_consume('bookings', on_booking)
channel.start_consuming()
