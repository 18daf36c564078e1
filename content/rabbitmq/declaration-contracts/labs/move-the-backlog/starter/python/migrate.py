import os

import pika

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()

channel.exchange_declare('sales', passive=True)

# Create `invoices.v2`, and send new orders there in place of `invoices`.

connection.close()
