package lab;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ConnectionFactory;
import com.rabbitmq.client.DeliverCallback;
import com.rabbitmq.client.Delivery;
import com.rabbitmq.client.MessageProperties;
import java.io.File;
import java.io.IOException;
import java.util.List;

public class App {
    static final ObjectMapper JSON = new ObjectMapper();

    /** Publishes one message, and waits for its confirm. */
    static void send(Channel channel, String queue, byte[] body) throws IOException {
        channel.basicPublish("", queue, MessageProperties.MINIMAL_PERSISTENT_BASIC, body);
        try {
            channel.waitForConfirmsOrDie();
        } catch (InterruptedException e) {
            throw new IOException(e);
        }
    }

    static void charge(Channel channel, Delivery delivery) throws IOException {
        JsonNode payment = JSON.readTree(delivery.getBody());
        ObjectNode charge = JSON.createObjectNode()
            .put("payment", delivery.getProperties().getMessageId())
            .put("customer", payment.get("customer").asText())
            .put("cents", payment.get("cents").asLong());
        send(channel, "charges", JSON.writeValueAsBytes(charge));
    }

    public static void main(String[] args) throws Exception {
        List<String> ledger = List.of(JSON.readValue(new File("input.json"), String[].class));
        System.out.println("The ledger has " + ledger.size() + " payments");

        ConnectionFactory factory = new ConnectionFactory();
        factory.setUri(System.getenv("AMQP_URL"));
        try (Connection connection = factory.newConnection()) {
            Channel channel = connection.createChannel();
            channel.confirmSelect();
            channel.basicQos(1);

            DeliverCallback onPayment = (tag, delivery) -> {
                if (!delivery.getEnvelope().isRedeliver()) charge(channel, delivery);
                channel.basicAck(delivery.getEnvelope().getDeliveryTag(), false);
            };
            channel.basicConsume("payments", false, onPayment, tag -> {});
            Thread.currentThread().join(); // Leaving this block would close the connection.
        }
    }
}
