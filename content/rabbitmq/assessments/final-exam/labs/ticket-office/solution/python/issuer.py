import json
import os

import pika

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()
channel.confirm_delivery()  # Each publish now waits until the broker has taken it.
channel.basic_qos(prefetch_count=1)

issued = set()


def booking_in(properties, body):
    if properties.content_type != 'application/json':
        return None
    try:
        return json.loads(body)
    except ValueError:
        return None


def on_booking(channel, method, properties, body):
    booking = booking_in(properties, body)
    if booking is None:
        channel.basic_reject(method.delivery_tag, requeue=False)
        return
    if properties.message_id not in issued:
        ticket = pika.BasicProperties(delivery_mode=2, correlation_id=properties.message_id)
        channel.basic_publish('', 'tickets', f"ticket for {booking['show']}", ticket)
        issued.add(properties.message_id)
    channel.basic_ack(method.delivery_tag)


channel.basic_consume('bookings', on_booking)
channel.start_consuming()
