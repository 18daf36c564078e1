package lab;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.rabbitmq.client.AMQP.BasicProperties;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ConnectionFactory;
import java.io.File;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

public class App {
    static final ObjectMapper JSON = new ObjectMapper();

    record Mail(String id, String subject, Map<String, Object> fields) {}

    record Ticket(String id, String subject) {}

    public static void main(String[] args) throws Exception {
        Mail[] mails = JSON.readValue(new File("input.json"), Mail[].class);

        ConnectionFactory factory = new ConnectionFactory();
        factory.setUri(System.getenv("AMQP_URL"));
        try (Connection connection = factory.newConnection()) {
            Channel channel = connection.createChannel();
            channel.confirmSelect();

            for (Mail mail : mails) {
                Map<String, Object> headers = new HashMap<>(mail.fields());
                headers.keySet().retainAll(Set.of("Language", "Trace-Id"));
                BasicProperties properties = new BasicProperties.Builder()
                    .deliveryMode(2)
                    .contentType("application/json")
                    .headers(headers)
                    .build();
                byte[] body = JSON.writeValueAsBytes(new Ticket(mail.id(), mail.subject()));
                channel.basicPublish("", "tickets", properties, body);
            }
            channel.waitForConfirmsOrDie();
        }
    }
}
