package lab;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.rabbitmq.client.AMQP.BasicProperties;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ConnectionFactory;
import java.io.File;
import java.util.Map;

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
                BasicProperties properties = new BasicProperties.Builder()
                    .deliveryMode(2)
                    .contentType("application/json")
                    .headers(mail.fields())
                    .build();
                byte[] body = JSON.writeValueAsBytes(new Ticket(mail.id(), mail.subject()));
                channel.basicPublish("", "tickets", properties, body);
            }
            channel.waitForConfirmsOrDie();
        }
    }
}
