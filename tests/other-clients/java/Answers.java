import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ConnectionFactory;
import com.rabbitmq.client.MessageProperties;
import java.io.File;
import java.io.IOException;
import java.util.Map;

/** Answers to five labs with the RabbitMQ Java client. ANSWER names the program to be. */
public class Answers {
    static final ObjectMapper JSON = new ObjectMapper();

    public static void main(String[] args) throws Exception {
        ConnectionFactory factory = new ConnectionFactory();
        factory.setUri(System.getenv("AMQP_URL"));
        Connection connection = factory.newConnection();
        Channel channel = connection.createChannel();

        switch (System.getenv("ANSWER")) {
            case "send-the-orders/shop" -> {
                declare(channel, "orders", null);
                publishOrders(channel, null);
            }
            case "orders-survive/checkout" -> checkout(channel, MessageProperties.PERSISTENT_BASIC);
            case "transient" -> checkout(channel, MessageProperties.BASIC);
            case "stale-quotes/topology" -> {
                declare(channel, "quotes.stale", null);
                channel.exchangeDeclare("quotes.expired", "fanout", true);
                channel.queueBind("quotes.stale", "quotes.expired", "");
                declare(channel, "quotes", Map.of("x-message-ttl", 60_000, "x-dead-letter-exchange", "quotes.expired"));
            }
            case "lose-a-node/topology" -> {
                declare(channel, "shipments", Map.of("x-queue-type", "quorum"));
                declare(channel, "ledger", Map.of("x-queue-type", "stream"));
                channel.queueBind("shipments", "sales", "");
                channel.queueBind("ledger", "sales", "");
            }
            case "lose-a-node/audit" -> {
                channel.basicQos(100);
                channel.basicConsume("ledger", false, Map.of("x-stream-offset", "first"),
                    (tag, order) -> channel.basicAck(order.getEnvelope().getDeliveryTag(), false), tag -> {});
                return;
            }
            case "share-the-work/baker" -> {
                channel.basicQos(1);
                channel.basicConsume("cakes", false, (tag, cake) -> {
                    channel.basicPublish("", "baked", null, bake(JSON.readTree(cake.getBody())));
                    channel.basicAck(cake.getEnvelope().getDeliveryTag(), false);
                }, tag -> {});
                return;
            }
            default -> throw new IllegalArgumentException("There is no such answer");
        }
        connection.close();
    }

    static void declare(Channel channel, String queue, Map<String, Object> arguments) throws IOException {
        channel.queueDeclare(queue, true, false, false, arguments);
    }

    static void publishOrders(Channel channel, AMQP.BasicProperties properties) throws IOException {
        for (JsonNode order : JSON.readTree(new File("input.json"))) {
            channel.basicPublish("", "orders", properties, JSON.writeValueAsBytes(order));
        }
    }

    static void checkout(Channel channel, AMQP.BasicProperties properties) throws Exception {
        channel.confirmSelect();
        publishOrders(channel, properties);
        channel.waitForConfirmsOrDie();
    }

    static byte[] bake(JsonNode cake) throws IOException {
        try {
            Thread.sleep(cake.get("bakeMs").asLong());
        } catch (InterruptedException interruption) {
            throw new IOException(interruption);
        }
        return cake.get("id").asText().getBytes();
    }
}
