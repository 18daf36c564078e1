package lab;

import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ConnectionFactory;
import com.rabbitmq.client.Delivery;
import com.rabbitmq.client.MessageProperties;
import java.io.IOException;

public class App {
    static void pack(Channel channel, Delivery parcel) throws IOException {
        try {
            Thread.sleep(400);
            channel.basicPublish("", "packed", MessageProperties.MINIMAL_PERSISTENT_BASIC, parcel.getBody());
            channel.waitForConfirmsOrDie();
        } catch (InterruptedException e) {
            throw new IOException(e);
        }
        channel.basicAck(parcel.getEnvelope().getDeliveryTag(), false);
    }

    public static void main(String[] args) throws Exception {
        ConnectionFactory factory = new ConnectionFactory();
        factory.setUri(System.getenv("AMQP_URL"));
        try (Connection connection = factory.newConnection()) {
            Channel channel = connection.createChannel();
            channel.confirmSelect();
            channel.basicQos(250);

            // There is one bench: a channel calls its consumer with one parcel at a time.
            channel.basicConsume("parcels", false, (tag, delivery) -> pack(channel, delivery), tag -> {});
            Thread.currentThread().join(); // Leaving this block would close the connection.
        }
    }
}
